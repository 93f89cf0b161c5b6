/**
 * Props as bodies in a collision's own Jolt system. A prop is static until something that moves comes near it, so the
 * engine never has more than `maxAwake` dynamic bodies, and each step's search for them has a budget.
 */
import type { BodyState } from '@wingyard/net';
import { distanceBetween, length3, type Vec3 } from '../math/vector.ts';
import { asleepAt, DEFAULT_MAX_AWAKE_PROPS, type PropObject } from '../props/prop-rules.ts';
import { push } from '../props/push.ts';
import { COLLISION_LIMITS } from './collision.ts';
import { Cover } from './cover.ts';
import { type Arena, vectorOf } from './jolt.ts';
import { type BodyTools, createBodyTools } from './jolt-body.ts';
import { JoltProp, propSettings, type Roll } from './jolt-prop.ts';
import type { Probes } from './probes.ts';
import { PropAlarms } from './prop-alarms.ts';
import { type Bounds, boundsOfBody, boundsOfFollower, PropSearch } from './prop-search.ts';
import { PropShapes } from './prop-shapes.ts';
import type { Follower, ForecastRun, PropBody, PropSimulation } from './prop-simulation.ts';
import type { Space } from './space.ts';

const GRAVITY_M_S2 = 16;
/** Things this near count as touching. */
const TOUCH_M = 0.05;
/** How many bodies one step may find round its props, all told. Each is a pair that the engine has to test. */
const STEP_BUDGET = 6000;
/** A fixed object counts as this many, as it may have many parts. */
const OBJECT_COST = 3;
/** A prop is jammed, and stays put, with this many things round it or this many props deep inside it. */
const JAMMED_AT = 200;
const HEAP_AT = 4;
const DEEP_SHARE = 0.9;
const JAMMED_STEPS = 60;
const MAX_PROPS_AT_FOLLOWER = Object.freeze({ walker: 24, box: 96 });
/** How far from a follower to look for props that fly at it: a step's travel at 20 m/s. */
const ONCOMING_M = 0.33;
/** A slower follower stands still: props bounce off it, but it wakes none. */
const STILL_M_S = 0.05;
/** A prop that moves this fast may be leaving whatever lies on it without support. */
const LEAVING_M_S = 0.5;

export class JoltProps implements PropSimulation {
  readonly awake = new Set<JoltProp>();
  maxAwake = DEFAULT_MAX_AWAKE_PROPS;
  readonly #roll: Roll = { awake: this.awake, loose: new Set(), cover: new Cover() };
  readonly #space: Space;
  readonly #probes: Probes;
  readonly #tools: BodyTools;
  readonly #shapes: PropShapes;
  readonly #search: PropSearch;
  readonly #byId = new Map<string, JoltProp>();
  readonly #byBody = new Map<number, JoltProp>();
  #alarms: PropAlarms | null = null;
  #stepCount = 0;
  #budget = 0;
  /** During a forecast, what to put back afterwards. */
  #journal: Map<JoltProp, BodyState> | null = null;

  constructor(arena: Arena, space: Space, probes: Probes) {
    this.#probes = probes;
    this.#space = space;
    this.#tools = createBodyTools(arena, space.bodies);
    this.#shapes = new PropShapes(arena);
    this.#search = new PropSearch(arena, space);
    space.system.SetGravity(arena.vector(0, -GRAVITY_M_S2, 0));
  }

  get count(): number {
    return this.#byId.size;
  }

  get(id: string): JoltProp | undefined {
    return this.#byId.get(id);
  }

  /** `index` is its body's id in the space. */
  add(index: number, object: PropObject, scratch: Arena): void {
    const body = this.#space.createBody(index, propSettings(scratch, object, this.#shapes.create(scratch, object)));
    const prop = new JoltProp(this.#tools, body, object, this.#roll);
    prop.placedInStep = this.#stepCount;
    this.#byId.set(object.id, prop);
    this.#byBody.set(index, prop);
  }

  /** Does nothing if that body is no prop's. */
  remove(index: number): void {
    const prop = this.#byBody.get(index);
    if (!prop) return;
    this.noteRemoval(index);
    prop.fix();
    this.#roll.cover.remove(prop.centre, prop.radiusM);
    this.#alarms?.waiting.delete(prop);
    this.#byBody.delete(index);
    if (this.#byId.get(prop.id) === prop) this.#byId.delete(prop.id);
    this.#space.removeBody(index);
  }

  /** Call before any body leaves the space. */
  noteRemoval(index: number): void {
    if (this.count > 0) this.#alarms?.noteVacated(boundsOfBody(this.#space.bodyAt(index)), this.#stepCount);
  }

  wakeOnEdits(): void {
    this.#alarms ??= new PropAlarms();
  }

  wakeSoon(prop: JoltProp): void {
    this.#alarms?.waiting.add(prop);
  }

  cancelWaking(): void {
    this.#alarms?.clear();
  }

  sendHome(prop: JoltProp): void {
    prop.fix();
    prop.write(asleepAt(prop.home));
    prop.placedInStep = this.#stepCount;
    this.#alarms?.waiting.delete(prop);
  }

  step(followers: readonly Follower[], seconds: number): PropBody[] {
    const pushed: JoltProp[] = [];
    this.#stepCount++;
    if (this.count === 0) return pushed;
    this.#budget = STEP_BUDGET;
    this.#space.tidy();
    for (const follower of followers) this.#pushWith(follower, seconds, pushed);
    if (this.#alarms) this.#wake(this.#alarms.waiting);
    if (this.#roll.loose.size > 0) this.#loosenRoundAwake(seconds);
    if (this.awake.size > 0) this.#runEngine(seconds);
    this.#alarms?.searchVacated(this.#propsAt);
    return pushed;
  }

  forecast(starts: ReadonlyMap<JoltProp, BodyState>, run: ForecastRun): Map<PropBody, BodyState> {
    const journal = new Map([...starts.keys()].map((prop) => [prop, prop.read()]));
    this.#journal = journal;
    for (const [prop, state] of starts) prop.write(state);
    for (let step = 0; step < run.steps && this.awake.size > 0; step++) this.step(run.bystanders, run.seconds);
    this.#journal = null;

    const ends = new Map<PropBody, BodyState>();
    for (const [prop, before] of journal) {
      const end = prop.read();
      if (starts.has(prop) || !end.sleeping) ends.set(prop, end);
      prop.write(before);
    }
    return ends;
  }

  isClear(centre: Readonly<Vec3>, radiusM: number): boolean {
    return this.#roll.cover.isClear(centre, radiusM + ONCOMING_M);
  }

  #pushWith(follower: Follower, seconds: number, pushed: JoltProp[]): void {
    const speed = length3(follower.velocity);
    if (speed < STILL_M_S && this.awake.size === 0) return;
    const marginM = speed * seconds + TOUCH_M;
    if (this.#roll.cover.isClear(follower.centre, length3(follower.halfSize) + marginM + ONCOMING_M)) return;
    const most = MAX_PROPS_AT_FOLLOWER[follower.shape];
    const near = this.#search.bodiesNear(boundsOfFollower(follower), marginM + ONCOMING_M, 'props', most);
    for (const prop of this.#propsOf(near)) {
      if (!prop.isPushable || !(this.awake.has(prop) || (speed >= STILL_M_S && this.#mayWake(prop)))) continue;
      const state = prop.read();
      const meeting = this.#search.meet(follower, prop.body, marginM + length3(state.velocity) * seconds);
      const change = meeting && push(follower, state, meeting, prop.material, seconds);
      if (!change) continue;
      if (!this.awake.has(prop)) prop.setSleeping(false);
      prop.setVelocity(change.velocity, change.angularVelocity);
      pushed.push(prop);
    }
  }

  #mayWake(prop: JoltProp): boolean {
    return this.awake.size < this.maxAwake && prop.jammedUntilStep <= this.#stepCount;
  }

  #wake(waiting: Set<JoltProp>): void {
    for (const prop of waiting) {
      if (this.awake.size >= this.maxAwake) return;
      waiting.delete(prop);
      if (this.#mayWake(prop)) prop.setSleeping(false);
    }
  }

  /** Spreads outward from the props that are awake, longest awake first, and fixes all that it does not reach. */
  #loosenRoundAwake(seconds: number): void {
    const reached = new Set(this.awake);
    const kept = new Set<JoltProp>();
    for (const prop of reached) {
      const speed = length3(vectorOf(prop.body.GetLinearVelocity()));
      if (!this.#findNeighbours(prop, speed * seconds + TOUCH_M)) continue;
      kept.add(prop);
      for (const neighbour of prop.neighbours) {
        if (reached.has(neighbour) || neighbour.jammedUntilStep > this.#stepCount) continue;
        if (reached.size < this.maxAwake) reached.add(neighbour);
        else if (speed > LEAVING_M_S && liesOn(neighbour, prop)) this.wakeSoon(neighbour);
      }
    }
    for (const prop of this.#roll.loose) if (!kept.has(prop)) prop.fix();
    for (const prop of kept) {
      if (this.#journal && !this.#journal.has(prop)) this.#journal.set(prop, prop.read());
      prop.loosen();
    }
  }

  /** False if the engine cannot afford this prop in this step. */
  #findNeighbours(prop: JoltProp, marginM: number): boolean {
    if (this.#budget <= 0) {
      if (this.awake.has(prop)) this.wakeSoon(prop);
      return false;
    }
    const found = this.#search.bodiesNear(boundsOfBody(prop.body), marginM, 'props and objects', JAMMED_AT);
    const others = this.#propsOf(found).filter((other) => other !== prop);
    this.#budget -= others.length + OBJECT_COST * (found.length - others.length - 1);
    const heap = prop.isChecked ? [] : heapRound(prop, others);
    if (found.length >= JAMMED_AT || heap.length > 0) {
      for (const jammed of [prop, ...heap]) jammed.jammedUntilStep = this.#stepCount + JAMMED_STEPS;
      return false;
    }
    prop.isChecked = true;
    prop.neighbours = others;
    return true;
  }

  #runEngine(seconds: number): void {
    for (const prop of this.awake) prop.slowRolling(seconds);
    this.#space.step(seconds);
    for (const prop of this.#roll.loose) {
      const from = prop.centre;
      prop.noteStep();
      this.#keepOutOfWalls(prop, from);
    }
  }

  /** The engine's own sweep leaves out turning, by which a thin prop can get its middle through a thin wall. */
  #keepOutOfWalls(prop: JoltProp, from: Readonly<Vec3>): void {
    if (distanceBetween(from, prop.centre) < prop.innerRadiusM / 2) return;
    const free = this.#probes.sweepBall(from, prop.centre, 0, 'everything');
    if (free === 0 || free === 1) return;
    prop.setPosition(from);
    prop.setVelocity([0, 0, 0], [0, 0, 0]);
  }

  readonly #propsAt = (bounds: Bounds): JoltProp[] =>
    this.#propsOf(this.#search.bodiesNear(bounds, TOUCH_M, 'props', COLLISION_LIMITS.bodies));

  #propsOf(bodies: number[]): JoltProp[] {
    return bodies.map((index) => this.#byBody.get(index)).filter((prop) => prop !== undefined);
  }
}

function liesOn(upper: JoltProp, lower: JoltProp): boolean {
  return boundsOfBody(upper.body).min[1] > lower.body.GetPosition().GetY();
}

/** The props deep inside this one, if they make a heap. The engine is slow to part such pairs, and a heap has many. */
function heapRound(prop: JoltProp, others: JoltProp[]): JoltProp[] {
  const isDeepIn = ({ centre, innerRadiusM }: JoltProp) =>
    distanceBetween(centre, prop.centre) < DEEP_SHARE * (innerRadiusM + prop.innerRadiusM);
  const heap = others.filter(isDeepIn);
  return heap.length >= HEAP_AT ? heap : [];
}
