/** The entities in a client's view: reads each snapshot's part about them, as `View` wrote it. */
import type { Emitter } from '../../session/emitter.ts';
import { type BitReader, bitsFor, WireError } from '../../wire/bits.ts';
import { EXCEPTION_BITS, Exception, type Kind } from '../snapshot/kind.ts';
import type { Timing } from '../timing.ts';
import { ReplicaEntity } from './replica-entity.ts';
import type { SmoothingOptions } from './smoothing.ts';

export class Replica {
  readonly byKind: Readonly<Record<string, Map<number, ReplicaEntity>>>;
  private held: ReplicaEntity[] = [];
  private readonly news: { what: 'enter' | 'exit'; entity: ReplicaEntity }[] = [];
  private readonly kinds: readonly Kind[];
  private readonly smoothing: SmoothingOptions;

  constructor(kinds: readonly Kind[], smoothing: SmoothingOptions) {
    this.kinds = kinds;
    this.smoothing = smoothing;
    this.byKind = Object.fromEntries(kinds.map((kind) => [kind.name, new Map()]));
  }

  /** For a new room, whose ids say nothing about the old one's. */
  clear(): void {
    this.held = [];
    this.forgetUnheld();
  }

  read(input: BitReader, send: number, isBaseline: boolean, timing: Timing): void {
    // What a baseline lists again keeps its object, so that nothing blinks.
    if (isBaseline) this.held = [];
    this.readExceptions(input);
    this.readUpdates(input, send);
    while (input.flag()) this.readEntering(input, send, timing);
    if (isBaseline) this.forgetUnheld();
  }

  /** Tells listeners who came and went, once the whole snapshot is in. */
  announce(happenings: Emitter): void {
    if (this.news.length === 0) return;
    for (const { what, entity } of this.news.splice(0)) happenings.emit(what, { kind: entity.kind.name, entity });
  }

  draw(hostMs: number, nowMs: number): void {
    const { held } = this;
    for (let index = 0; index < held.length; index++) held[index]?.draw(hostMs, nowMs);
  }

  private readExceptions(input: BitReader): void {
    const indexBits = bitsFor(this.held.length);
    while (input.flag()) {
      const entity = this.held[input.bits(indexBits)];
      if (!entity) throw new WireError('a snapshot speaks of an entity that is not in view');
      entity.exception = input.bits(EXCEPTION_BITS);
    }
  }

  private readUpdates(input: BitReader, send: number): void {
    const { held } = this;
    let kept = 0;
    for (const entity of held) {
      const { exception } = entity;
      entity.exception = null;
      if (exception === Exception.leave) {
        this.forget(entity);
        continue;
      }
      if (exception === Exception.changeTier) entity.changeTier(input, send);
      else entity.update(input, send, exception === Exception.wake);
      held[kept++] = entity;
    }
    if (kept < held.length) held.length = kept;
  }

  private readEntering(input: BitReader, send: number, timing: Timing): void {
    const id = input.varint();
    const kind = this.kinds[input.bits(bitsFor(this.kinds.length))];
    if (!kind) throw new WireError('a snapshot has an unknown kind of entity');
    const ofKind = this.mapOf(kind);
    const entity = ofKind.get(id) ?? new ReplicaEntity(id, kind, timing, this.smoothing);
    entity.exception = null;
    entity.enter(input, !input.flag(), send);
    this.held.push(entity);
    if (!ofKind.has(id)) this.news.push({ what: 'enter', entity });
    ofKind.set(id, entity);
  }

  private forgetUnheld(): void {
    const held = new Set(this.held);
    for (const ofKind of Object.values(this.byKind)) {
      for (const entity of ofKind.values()) if (!held.has(entity)) this.forget(entity);
    }
  }

  private forget(entity: ReplicaEntity): void {
    if (this.mapOf(entity.kind).delete(entity.id)) this.news.push({ what: 'exit', entity });
  }

  private mapOf(kind: Kind): Map<number, ReplicaEntity> {
    return this.byKind[kind.name] as Map<number, ReplicaEntity>;
  }
}
