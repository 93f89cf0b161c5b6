/** What a game's entity implements to be replicated by its owner. */
import type { CorrectionTuning } from './tuning.ts';

/**
 * What one correction did.
 * - `coast`: nothing, because the link has stalled and the replica's own simulation knows better.
 * - `snap`: set its pose, velocities and sleep state outright.
 * - `sleep`: stopped it and put it to sleep, as its owner has.
 * - `none`: nothing, because it is close enough or static.
 * - `blend`: steered it part of the way.
 */
export type CorrectionOutcome = 'coast' | 'snap' | 'sleep' | 'none' | 'blend';

export interface NetworkApplyContext {
  /** Since the state was captured, on its owner's clock with the offset corrected. */
  readonly ageMs: number;
  /** Since the state arrived here. Without it a replica never coasts. */
  readonly sinceReceivedMs?: number;
  /** The length of the step that is about to run, in milliseconds. */
  readonly dt: number;
  /** An exact state is demanded: for a late join, a takeover or a structural change. */
  readonly snap: boolean;
  /** The room's tuning, merged with the entity's. */
  readonly tuning: Readonly<CorrectionTuning>;
}

export interface INetworkSyncable<S = unknown> {
  /** False means that it is neither captured nor corrected. Read once, when it is registered. Default true. */
  readonly isNetworkSyncEnabled?: boolean;
  /** Replaces parts of the room's tuning, for this entity. */
  readonly networkTuning?: Partial<CorrectionTuning>;
  /** Called on its owner. The state must be plain JSON. */
  captureNetworkState(): S;
  /** For a late join or a takeover. Default: `captureNetworkState`. */
  captureFullNetworkState?(): S;
  /** Called on everyone else before each step, with the newest state. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a method with no return statement must fit
  applyNetworkState(target: S, ctx: NetworkApplyContext): CorrectionOutcome | void;
}

export interface INetworkInputDriven<I = unknown> {
  /** Called on its possessor. The input must be plain JSON. */
  captureLocalInput(): I;
  /** Null is neutral, as the entity defines it. It comes on a takeover, and when the possessor lets go or is lost. */
  applyRemoteInput(input: I | null): void;
}

export function isNetworkSyncable(entity: unknown): entity is INetworkSyncable {
  return hasMethod(entity, 'captureNetworkState') && hasMethod(entity, 'applyNetworkState');
}

export function isNetworkInputDriven(entity: unknown): entity is INetworkInputDriven {
  return hasMethod(entity, 'captureLocalInput') && hasMethod(entity, 'applyRemoteInput');
}

function hasMethod(entity: unknown, name: string): boolean {
  return typeof (entity as Record<string, unknown> | null | undefined)?.[name] === 'function';
}
