/** Captures what a client owns, and chooses what is worth a tick's bytes. */
import { bytes } from '../../wire/discrete-fields.ts';
import { type FullState, MAX_REPORT_ITEMS } from '../control.ts';
import { entryBytes, type OwnerEntry } from '../frames.ts';
import type { JsonPacker } from '../packed-json.ts';
import type { OwnedSettings } from '../settings.ts';
import type { Binding } from './binding.ts';
import type { Shared } from './shared.ts';

/** How fast each kind of state gains priority as it waits. */
const Weight = { controlled: 100, changed: 4, unchanged: 1 } as const;
const LONG_AGO_MS = 60_000;
const FULL_HEAD_BYTES = 18;
const sameBytes = bytes({ maxLength: 0 }).equals;
const NOTHING = new Uint8Array(0);

/** An entity that is simulated here, and what has been sent of it in one epoch. */
interface Source {
  readonly shared: Shared;
  readonly binding: Binding;
  readonly number: number;
  readonly epoch: number;
  state: Uint8Array;
  input: Uint8Array;
  sentAtMs: number;
  /** On an unreliable link the last of a run of changes goes twice, since no other follows to mend its loss. */
  owesRepeat: boolean;
  full: Uint8Array;
  fullAtMs: number;
}

function newSource(shared: Shared, binding: Binding, number: number, nowMs: number): Source {
  const longAgoMs = nowMs - LONG_AGO_MS;
  const unsent = { state: NOTHING, input: NOTHING, full: NOTHING, owesRepeat: false };
  return { shared, binding, number, epoch: shared.sendingEpoch, sentAtMs: longAgoMs, fullAtMs: longAgoMs, ...unsent };
}

export class Outgoing {
  private sources = new Map<Shared, Source>();
  private readonly idleMs: number;
  private readonly isLossy: boolean;
  private readonly packState: (value: unknown) => Uint8Array;
  private readonly packFull: (value: unknown) => Uint8Array;

  constructor(packer: JsonPacker, settings: OwnedSettings, isLossy: boolean) {
    // Less half a tick, so that it falls on the nearest tick and not the next.
    this.idleMs = 1000 / settings.idleHz - 500 / settings.sendHz;
    this.isLossy = isLossy;
    this.packState = (value) => packer.pack(value, settings.maxStateBytes);
    this.packFull = (value) => packer.pack(value, settings.maxFullStateBytes);
  }

  /** One that is still owed a snap is left out: what it holds is stale. */
  follow(entities: Iterable<Shared>, nowMs: number): void {
    const sources = new Map<Shared, Source>();
    for (const shared of entities) {
      const { binding, row, sendingEpoch: epoch } = shared;
      if (!shared.isMine || !binding?.isEnabled || !row || (shared.isOwner && shared.replica.owesSnap)) continue;
      const known = this.sources.get(shared);
      sources.set(shared, known?.epoch === epoch ? known : newSource(shared, binding, row.number, nowMs));
    }
    this.sources = sources;
  }

  /** Those that have changed, each at the idle rate unless `isLastChance`, and those that the game wants snapped. */
  takeFulls(nowMs: number, capturedAtMs: number, maxBytes: number, isLastChance: boolean): FullState[] {
    const isDue = ({ shared, binding, fullAtMs }: Source) =>
      shared.wantsSnap || (binding.hasFullState && (isLastChance || nowMs - fullAtMs >= this.idleMs));
    // Not while it is only claimed: unlike a state, a full state that the host ignores is not sent again.
    const due = [...this.sources.values()].filter((source) => source.shared.isOwner && isDue(source));
    due.sort((a, b) => Number(b.shared.wantsSnap) - Number(a.shared.wantsSnap) || a.fullAtMs - b.fullAtMs);

    const fulls: FullState[] = [];
    let usedBytes = 0;
    for (const source of due) {
      if (usedBytes >= maxBytes || fulls.length === MAX_REPORT_ITEMS) break;
      const { shared, number, epoch } = source;
      const isForAll = shared.wantsSnap;
      const state = source.binding.captureFullState(this.packFull);
      shared.wantsSnap = false;
      source.fullAtMs = nowMs;
      if (!state || (!isForAll && sameBytes(state, source.full))) continue;
      source.full = state;
      fulls.push({ number, epoch, capturedAtMs, isForAll, state });
      usedBytes += FULL_HEAD_BYTES + state.length;
    }
    return fulls;
  }

  /** `deferred` is how many were due and did not fit. They come sooner next time. */
  takeStates(nowMs: number, maxBytes: number): { entries: OwnerEntry[]; deferred: number } {
    const due = [...this.sources.values()].flatMap((source) => this.capture(source, nowMs) ?? []);
    due.sort((a, b) => b.priority - a.priority);

    const entries: OwnerEntry[] = [];
    let usedBytes = 0;
    for (const { source, entry, hasChanged } of due) {
      if (usedBytes >= maxBytes) break;
      source.state = entry.state;
      source.input = entry.input ?? NOTHING;
      source.sentAtMs = nowMs;
      source.owesRepeat = hasChanged && this.isLossy;
      source.shared.isTouched = false;
      entries.push(entry);
      usedBytes += entryBytes(entry);
    }
    return { entries, deferred: due.length - entries.length };
  }

  private capture(source: Source, nowMs: number) {
    const { shared, binding, number, epoch } = source;
    const state = binding.captureState(this.packState);
    if (!state) return null;
    const input = shared.isControlled ? binding.captureInput(this.packState) : null;
    const hasChanged = !sameBytes(state, source.state) || !sameBytes(input ?? NOTHING, source.input);
    const waitedMs = nowMs - source.sentAtMs;
    if (!hasChanged && !source.owesRepeat && waitedMs < this.idleMs) return null;
    const weight = shared.isControlled ? Weight.controlled : Weight[hasChanged ? 'changed' : 'unchanged'];
    const entry = { number, epoch, state, input, isTouched: shared.isTouched };
    return { source, entry, hasChanged, priority: waitedMs * weight };
  }
}
