/** Runs the props near the player in step with their prediction, and corrects them toward the authority's. */
import type { BodyState, Pose, RoomClient, RoomTime } from '@wingyard/net';
import { distanceBetween, length3, type Vec3 } from '../math/vector.ts';
import { STEP_SECONDS } from '../movement/grids.ts';
import type { Follower, PropBody, PropSimulation } from '../physics/prop-simulation.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { noOutcomes } from './outcome-counts.ts';
import { bystandersNear } from './prop-followers.ts';
import { LocalProp } from './prop-local.ts';
import type { PropNews } from './prop-news.ts';

export const MAX_LOCAL_PROPS = 48;
/** An awake prop runs here once it is this near, or could be within `REACH_S`. It stays until twice as far. */
const REACH_M = 2.5;
const REACH_S = 0.5;
/** One that was pushed here stays until it rests, or is this far. Velocities are sent within 60 m. */
const MAX_LOCAL_M = 55;
/** A forecast is carried along its velocity for this many steps at most, and then run on. */
const FORECAST_EVERY_STEPS = 4;
const MAX_FORECAST_STEPS = 36;
/** More props than this are forecast in steps of twice the length. */
const FINE_FORECAST_PROPS = 8;

/** Where the player is, and how they move. */
export interface Reach {
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
}

export class PropPrediction {
  readonly outcomes = noOutcomes();
  private readonly client: RoomClient<Sandbox>;
  private readonly news: PropNews;
  /** Hears that a prop has begun or ceased to run here, or has snapped, and whether its pose has jumped. */
  private readonly onChange: (id: string, jumped: boolean) => void;
  private readonly locals = new Map<string, LocalProp>();
  /** Those whose bodies are not where the authority has them, and do not run here. */
  private readonly stale = new Set<string>();
  private simulation: PropSimulation | null = null;
  private bystanders: Follower[] = [];
  private snapshotStep = 0;
  private forecastStep = 0;
  private lastStep = 0;

  constructor(client: RoomClient<Sandbox>, news: PropNews, onChange: (id: string, jumped: boolean) => void) {
    this.client = client;
    this.news = news;
    this.onChange = onChange;
  }

  has(id: string): boolean {
    return this.locals.has(id);
  }

  /** Null for a prop that does not run here. */
  poseAt(id: string, step: number): Pose | null {
    return this.locals.get(id)?.poseAt(step - this.lastStep + 1) ?? null;
  }

  /** The authority has said something new of it. */
  noteChange(id: string): void {
    if (this.simulation) this.stale.add(id);
  }

  /** Stops running it, and does not touch its body, which may have gone. */
  forget(id: string): void {
    if (this.locals.delete(id)) this.stale.add(id);
  }

  releaseAll(): void {
    if (this.locals.size === 0) return;
    for (const id of this.locals.keys()) this.release(id);
  }

  /** Runs the step that the player has just run for the first time. */
  step(simulation: PropSimulation, step: number, player: Reach, followers: Follower[]): void {
    // A host that has restarted counts from the beginning.
    if (simulation !== this.simulation || step < this.lastStep) this.startAfresh(simulation);
    this.lastStep = step;
    if (this.news.awake.size + this.locals.size + this.stale.size > 0) this.followAuthority(simulation, step, player);
    // They are looked for only while a prop runs here, and may have left before the next does.
    if (this.locals.size === 0) this.bystanders.length = 0;
    const pushed = simulation.step([...followers, ...this.bystanders], STEP_SECONDS);
    this.adoptWoken(simulation);
    this.hold(simulation, step, pushed);
    for (const local of this.locals.values()) local.stepped(step);
  }

  private startAfresh(simulation: PropSimulation): void {
    this.releaseAll();
    this.simulation = simulation;
    simulation.maxAwake = MAX_LOCAL_PROPS;
    for (const id of [...this.news.resting.keys(), ...this.news.awake.keys()]) this.stale.add(id);
  }

  private followAuthority(simulation: PropSimulation, step: number, player: Reach): void {
    const { time } = this.client;
    const isFresh = time.snapshotStep !== this.snapshotStep;
    this.snapshotStep = time.snapshotStep;
    for (const local of this.locals.values())
      if (simulation.get(local.body.id) !== local.body) this.release(local.body.id);
    if (isFresh) this.choose(simulation, player);
    this.placeStale(simulation);
    if (this.locals.size === 0) return;
    if (isFresh) this.forecastFromSnapshot(simulation, step, player);
    else if (step - this.forecastStep > FORECAST_EVERY_STEPS) this.forecastOnward(simulation, step);
    for (const local of this.locals.values()) this.correct(local, step, time);
  }

  /** Decides which of the authority's awake props run here. */
  private choose(simulation: PropSimulation, player: Reach): void {
    for (const [id, { latest, isNear }] of this.news.awake) {
      const body = simulation.get(id);
      if (!body) continue;
      const local = this.locals.get(id);
      const gapM = distanceBetween(latest.position, player.position) - body.radiusM;
      const reachM = REACH_M + REACH_S * (length3(player.velocity) + length3(latest.velocity));
      if (local) {
        if (!isNear || gapM > (local.wasPushed ? MAX_LOCAL_M : 2 * reachM)) this.release(id);
      } else if (isNear && gapM < reachM && this.locals.size < MAX_LOCAL_PROPS) {
        this.adopt(body).needsPlacing = true;
      } else {
        this.stale.add(id);
      }
    }
  }

  /** A prop that does not run here lies asleep where the authority has it, for others to hit. */
  private placeStale(simulation: PropSimulation): void {
    for (const id of this.stale) {
      const body = simulation.get(id);
      if (!body || this.locals.has(id)) continue;
      body.write({ ...this.news.stateOf(body), sleeping: true });
      body.isPushable = true;
    }
    this.stale.clear();
  }

  private forecastFromSnapshot(simulation: PropSimulation, step: number, player: Reach): void {
    const starts = new Map<PropBody, BodyState>();
    this.bystanders = bystandersNear(this.client, player.position, MAX_LOCAL_M);
    for (const local of this.locals.values()) {
      const state = this.news.stateOf(local.body);
      local.compare(state, this.snapshotStep, step);
      starts.set(local.body, state);
    }
    this.forecast(simulation, starts, this.snapshotStep, step);
  }

  private forecastOnward(simulation: PropSimulation, step: number): void {
    const starts = [...this.locals.values()].map(({ body, target }) => [body, target ?? body.read()] as const);
    this.forecast(simulation, new Map(starts), this.forecastStep, step);
  }

  /** Carries the authority's state to the start of `step`, through bounces and skids that a straight line would miss. */
  private forecast(simulation: PropSimulation, starts: Map<PropBody, BodyState>, fromStep: number, step: number): void {
    const stride = starts.size > FINE_FORECAST_PROPS ? 2 : 1;
    const behind = Math.max(0, step - 1 - fromStep);
    const steps = Math.floor(Math.min(behind, MAX_FORECAST_STEPS) / stride);
    const ends = simulation.forecast(starts, { steps, seconds: stride * STEP_SECONDS, bystanders: this.bystanders });
    this.forecastStep = step - 1 - (behind % stride);
    for (const local of this.locals.values()) local.target = ends.get(local.body) ?? null;
  }

  private correct(local: LocalProp, step: number, time: RoomTime): void {
    const { id } = local.body;
    const ageMs = (step - 1 - this.forecastStep) * STEP_SECONDS * 1000;
    const outcome = local.correct(time, ageMs);
    if (outcome) this.outcomes[outcome]++;
    if (outcome === 'snap') this.onChange(id, true);
    const hasSettled = (outcome === 'none' || outcome === 'sleep') && !this.simulation?.awake.has(local.body);
    if (hasSettled && !this.news.awake.has(id)) this.release(id);
  }

  private adoptWoken(simulation: PropSimulation): void {
    for (const body of simulation.awake) {
      if (this.locals.has(body.id)) continue;
      if (this.locals.size < MAX_LOCAL_PROPS) this.adopt(body).startFrom(this.news.stateOf(body));
      else this.stale.add(body.id);
    }
  }

  /** What is pushed here, and what that knocks on, is ahead of the authority until it has run this step. */
  private hold(simulation: PropSimulation, step: number, pushed: PropBody[]): void {
    for (const body of pushed) this.locals.get(body.id)?.hold(step);
    for (const local of this.locals.values()) {
      if (local.heldUntilStep <= this.snapshotStep || !simulation.awake.has(local.body)) continue;
      for (const other of local.body.neighbours) {
        if (simulation.awake.has(other)) this.locals.get(other.id)?.hold(local.heldUntilStep);
      }
    }
  }

  private adopt(body: PropBody): LocalProp {
    const local = new LocalProp(body);
    this.locals.set(body.id, local);
    this.onChange(body.id, this.news.awake.has(body.id));
    return local;
  }

  private release(id: string): void {
    this.forget(id);
    this.onChange(id, true);
  }
}
