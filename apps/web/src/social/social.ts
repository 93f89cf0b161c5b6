import { signal } from '@preact/signals';
import type { ChatLine, WorldView } from '@wingyard/game';
import { type Bubble, bubbleOf } from './bubbles.ts';
import { ChatLog } from './chat-log.ts';
import { Comings } from './comings.ts';
import { Composer } from './composer.ts';
import { MuteList } from './mute-list.ts';

/** What the page knows of the people round the player. */
export class Social {
  readonly mutes = new MuteList();
  /** This browser's own mutes. */
  readonly mutedIdentities = this.mutes.identities;
  /** The ids of the players whose voice is on, the player's own included. */
  readonly speaking = signal<ReadonlySet<number>>(new Set());
  readonly composer = new Composer();
  readonly log = new ChatLog(this.mutedIdentities);
  /** By player id. */
  readonly bubbles = new Map<number, Bubble>();

  private readonly clock: { now(): number };
  private view: WorldView | null = null;
  private stopListening = () => {};
  private comings: Comings | null = null;
  private ownId: number | undefined;

  constructor(clock: { now(): number } = performance) {
    this.clock = clock;
  }

  /** Call once a frame, after the view's own update. */
  refresh(view: WorldView | null): void {
    const nowMs = this.clock.now();
    if (view !== this.view) this.listenTo(view);
    this.composer.refresh(view);
    this.log.advance(nowMs);
    if (!view) return;
    this.noteComings(view, nowMs);
    for (const [id, { untilMs }] of this.bubbles) {
      if (nowMs >= untilMs || !this.isHeard(id)) this.bubbles.delete(id);
    }
  }

  private listenTo(view: WorldView | null): void {
    this.stopListening();
    this.stopListening = view?.onChat((line) => this.hear(line)) ?? (() => {});
    this.view = view;
    this.comings = null;
    this.bubbles.clear();
    this.log.clear();
  }

  private hear({ from, text }: ChatLine): void {
    if (!this.isHeard(from.id)) return;
    const nowMs = this.clock.now();
    const { id, name, identity } = from;
    this.bubbles.set(id, bubbleOf(text, nowMs));
    this.log.add({ kind: 'line', name, identity, isOwn: id === this.view?.me?.id, text }, nowMs);
  }

  /** Oneself goes by id, because another tab of this browser has the same identity and may be muted. */
  private isHeard(id: number): boolean {
    if (id === this.view?.me?.id) return true;
    const player = this.view?.players.get(id);
    return player !== undefined && !this.mutedIdentities.peek().has(player.identity);
  }

  private noteComings({ me, players }: WorldView, nowMs: number): void {
    // After joining afresh, as when the server has restarted, everyone's id is new.
    if (me?.id !== this.ownId) this.comings = null;
    this.ownId = me?.id;
    if (!me) return;
    this.comings ??= new Comings(players);
    for (const note of this.comings.news(players, this.mutedIdentities.peek(), nowMs)) this.log.add(note, nowMs);
  }
}
