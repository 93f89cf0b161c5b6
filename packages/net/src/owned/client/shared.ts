/** One entity on a client: its row of the host's table, and what this client has asked for since. */
import type { Cancel, Clock } from '../../clock.ts';
import { Emitter } from '../../session/emitter.ts';
import type { Ask, Origin, Presence, Row } from '../control.ts';
import type { Binding } from './binding.ts';
import type { SharedEntity } from './client-api.ts';
import { type Moment, Replica } from './replica.ts';

export interface Surroundings {
  readonly clock: Clock;
  readonly players: ReadonlyMap<number, Presence>;
  /** False, with `answered` never called, when it cannot be sent. */
  ask(ask: Ask, answered: (isGranted: boolean) => void): boolean;
  cooldownMs(): number;
  onError(error: unknown): void;
}

export class Shared implements SharedEntity {
  readonly id: string;
  readonly kind: string | null;
  readonly replica = new Replica();
  binding: Binding | null = null;
  row: Row | null = null;
  isOwner = false;
  isRemoved = false;
  /** Set by the game's calls, and cleared when they have been sent. */
  isTouched = false;
  wantsSnap = false;
  private isPossessor = false;
  private isClaiming = false;
  private releases = 0;
  private openAsks = 0;
  private expectedEpoch = 0;
  private refusedAtMs = Number.NEGATIVE_INFINITY;
  /** A game may ask on every frame while a key is held, so calls share the ask that is open. */
  private readonly awaited = new Map<Ask['verb'], Promise<boolean>>();
  private readonly around: Surroundings;
  private readonly exits: Emitter;

  constructor(id: string, kind: string | null, around: Surroundings) {
    this.id = id;
    this.kind = kind;
    this.around = around;
    this.exits = new Emitter(around.onError);
  }

  get owner(): number | null {
    return this.row?.owner ?? null;
  }

  get possessor(): number | null {
    return this.row?.possessor ?? null;
  }

  get epoch(): number {
    return this.row?.epoch ?? 0;
  }

  /** The epoch that the open asks will bring if granted. States carry it, so that there is no gap after a grant. */
  get sendingEpoch(): number {
    return Math.max(this.epoch, this.expectedEpoch);
  }

  get isMine(): boolean {
    return !this.isRemoved && (this.isOwner || this.isClaiming);
  }

  get isControlled(): boolean {
    return this.isPossessor && this.releases === 0;
  }

  get isFrozen(): boolean {
    return this.owner !== null && !this.isMine && this.around.players.get(this.owner) !== 'active';
  }

  claim(): void {
    this.isTouched = this.isMine;
    const { clock, cooldownMs } = this.around;
    if (this.isMine || !this.row || this.possessor !== null || clock.now() - this.refusedAtMs < cooldownMs()) return;
    this.isClaiming = this.ask('claim', (isGranted) => {
      this.isClaiming = false;
      if (isGranted) this.replica.forget();
      else this.refusedAtMs = clock.now();
    });
  }

  possess(): Promise<boolean> {
    return this.isControlled ? Promise.resolve(true) : this.askFor('possess');
  }

  release(): void {
    const wasControlled = this.isControlled;
    if (!(wasControlled || this.awaited.has('possess')) || this.row?.isCharacter) return;
    if (!this.ask('release', () => this.releases--)) return;
    this.releases++;
    this.awaited.delete('possess');
    if (wasControlled) this.replica.neutralize(this.binding);
  }

  snap(): void {
    this.wantsSnap = this.isMine;
  }

  remove(): Promise<boolean> {
    return this.askFor('remove');
  }

  onExit(listener: () => void): Cancel {
    if (this.isRemoved) listener();
    return this.exits.on('exit', listener);
  }

  /** Asks the host for a spawn that is to be simulated here meanwhile. */
  propose(origin: Origin, gone: () => void): boolean {
    const answered = (isGranted: boolean) => {
      this.isClaiming = false;
      // With no row, it was granted and removed within one tick.
      if (!isGranted || !this.row) gone();
    };
    this.isClaiming = this.ask('spawn', answered, origin);
    return this.isClaiming;
  }

  setRow(row: Row | null, playerId: number | null): void {
    const before = this.row;
    this.row = row;
    this.isOwner = row !== null && row.owner === playerId;
    this.isPossessor = row !== null && row.possessor === playerId;
    if (row?.epoch === before?.epoch) return;
    this.replica.changeEpoch();
    if (before && (before.possessor !== null || row?.isTakeover)) this.replica.neutralize(this.binding);
  }

  /** The host ends a dropped player's possessions, so there is no need to wait for its word. */
  disconnected(): void {
    if (!this.isPossessor || this.row?.isCharacter) return;
    this.isPossessor = false;
    this.replica.neutralize(this.binding);
  }

  exit(): void {
    this.setRow(null, null);
    this.isRemoved = true;
    this.exits.emit('exit', undefined);
  }

  /** An owner is corrected only by a snap that it is owed, as when it takes over. */
  step(moment: Moment): void {
    const { binding, replica } = this;
    if (!binding?.isEnabled || !this.row || this.isClaiming) return;
    if (!this.isOwner || replica.owesSnap) replica.correct(binding, moment, this.isFrozen);
    if (this.isOwner) replica.forget();
  }

  private askFor(verb: Ask['verb']): Promise<boolean> {
    const open = this.awaited.get(verb);
    if (open) return open;
    let isSent = false;
    const answer = new Promise<boolean>((resolve) => {
      isSent = this.ask(verb, (isGranted) => {
        if (this.awaited.get(verb) === answer) this.awaited.delete(verb);
        resolve(isGranted);
      });
    });
    if (!isSent) return Promise.resolve(false);
    this.awaited.set(verb, answer);
    return answer;
  }

  private ask(verb: Ask['verb'], answered: (isGranted: boolean) => void, origin: Origin | null = null): boolean {
    const settle = (isGranted: boolean) => {
      if (--this.openAsks === 0) this.expectedEpoch = 0;
      answered(isGranted);
    };
    if (this.isRemoved || !this.around.ask({ verb, id: this.id, origin }, settle)) return false;
    this.openAsks++;
    if (verb !== 'remove') this.expectedEpoch = this.sendingEpoch + 1;
    return true;
  }
}
