/** What the authority and a predicting client ask of the engine about props. Nothing here loads one. */
import type { BodyState, CorrectableBody, Pose } from '@wingyard/net';
import type { Vec3 } from '../math/vector.ts';
import type { PlacedBox } from '../movement/vehicle-boxes.ts';

/** A mover's shape at the start of a step, and how it moves in that step. */
export interface Follower extends PlacedBox {
  readonly shape: 'walker' | 'box';
  readonly velocity: Readonly<Vec3>;
}

/** Valid until its object is changed or removed. Its position is that of its middle. */
export interface PropBody extends CorrectableBody {
  /** Its object's. */
  readonly id: string;
  readonly home: Readonly<Pose>;
  /** From its middle to its furthest point. */
  readonly radiusM: number;
  /** The props that it could have touched in the last step that it was awake for. */
  readonly neighbours: readonly PropBody[];
  /** False lets followers pass through it. Default true. */
  isPushable: boolean;
  write(state: BodyState): void;
}

/** A collision's props. Each begins asleep at its placed pose, and no query of a mover's ever meets one. */
export interface PropSimulation {
  readonly count: number;
  readonly awake: ReadonlySet<PropBody>;
  /** No push, knock or edit wakes more than this many. */
  maxAwake: number;
  get(id: string): PropBody | undefined;
  /** True if a follower that stays within that distance over the ground can meet no prop. False may be wrong. */
  isClear(centre: Readonly<Vec3>, radiusM: number): boolean;
  /** Gives the props that a follower pressed on. While all sleep, the engine does not run. */
  step(followers: readonly Follower[], seconds: number): PropBody[];
  /** From now on, changing or removing an object wakes the props that lay against it, in the steps that follow. */
  wakeOnEdits(): void;
  /** Wakes it in a coming step, when there is room. It needs `wakeOnEdits`. */
  wakeSoon(prop: PropBody): void;
  /** Forgets every wish to wake a prop. */
  cancelWaking(): void;
  /** Puts it to sleep at its placed pose, and forgets any wish to wake it. */
  sendHome(prop: PropBody): void;
  /**
   * Where props would be after that many steps from `starts`, with those that they knock on. It leaves all as it was.
   * `starts` must hold every prop that is awake.
   */
  forecast(starts: ReadonlyMap<PropBody, BodyState>, run: ForecastRun): Map<PropBody, BodyState>;
}

export interface ForecastRun {
  readonly steps: number;
  readonly seconds: number;
  /** Things that stand still, for props to bounce off. */
  readonly bystanders: readonly Follower[];
}
