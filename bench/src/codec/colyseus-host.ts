/**
 * The baseline: Colyseus's own serializer and state views, with a schema tuned by hand. Values are rounded to small
 * integers, and x and z share one field. It is coarser than Wingyard, which favours it: an angle has 256 steps, and a
 * position 65,536, so a step is over 1 cm in a world wider than 655 m.
 */
import { type Client, ClientState, SchemaSerializer } from '@colyseus/core';
import { Encoder, StateView, schema, t } from '@colyseus/schema';
import type { Contender } from './contender.ts';
import { ANIMATION, isVehicle, PITCH, ROLL, rangeOf, STRIDE, TICK_MS, type Trace, X, Y, YAW, Z } from './trace.ts';
import { Views } from './views.ts';

const TOP_STEP = 0xffff;
const CM_PER_M = 100;
const STEPS_PER_RADIAN = 256 / (2 * Math.PI);
/** All views are encoded into one buffer in a tick. Colyseus grows it with a warning when this is too small. */
Encoder.BUFFER_SIZE = 8 * 1024 * 1024;

const Body = schema(
  { xz: t.uint32(), y: t.uint16(), yaw: t.uint8(), pitch: t.uint8(), roll: t.uint8(), animation: t.uint8() },
  'Body',
);
const OpenState = schema({ bodies: t.map(Body) }, 'OpenState');
const FilteredState = schema({ bodies: t.map(Body).view() }, 'FilteredState');

type BodyState = InstanceType<typeof Body>;

interface Axis {
  origin: number;
  stepsPerMetre: number;
}

interface Viewer {
  view: StateView;
  seen: number[];
}

function axisOf(trace: Trace, column: number): Axis {
  const { min, max } = rangeOf(trace, column);
  return { origin: min, stepsPerMetre: Math.min(CM_PER_M, TOP_STEP / (max - min)) };
}

function positionStep(metres: number | undefined, axis: Axis): number {
  return Math.round(((metres as number) - axis.origin) * axis.stepsPerMetre);
}

function angleStep(radians: number | undefined): number {
  return Math.round((radians as number) * STEPS_PER_RADIAN) & 0xff;
}

export class ColyseusHost implements Contender {
  bytesSent = 0;
  private readonly trace: Trace;
  private readonly axes: { x: Axis; y: Axis; z: Axis };
  private readonly serializer = new SchemaSerializer();
  private readonly bodies: BodyState[];
  private readonly viewers: Viewer[];
  private readonly clients: Client[];
  private readonly views: Views;
  private readonly nowSeen: Int32Array;
  /** 1 for each entity that the viewer at hand saw before, and is not yet known to see still. */
  private readonly unconfirmed: Uint8Array;

  constructor(trace: Trace) {
    const state = trace.radius === null ? new OpenState() : new FilteredState();
    this.trace = trace;
    this.axes = { x: axisOf(trace, X), y: axisOf(trace, Y), z: axisOf(trace, Z) };
    this.serializer.reset(state);
    this.bodies = Array.from({ length: trace.entityCount }, () => new Body());
    for (const [entity, body] of this.bodies.entries()) state.bodies.set(entity.toString(36), body);
    this.viewers = trace.radius === null ? [] : this.bodies.map(() => ({ view: new StateView(), seen: [] }));
    this.clients = this.bodies.map((_, entity) => this.countingClient(this.viewers[entity]?.view));
    this.views = new Views(trace);
    this.nowSeen = new Int32Array(trace.entityCount);
    this.unconfirmed = new Uint8Array(trace.entityCount);
  }

  play(tick: number): void {
    const frame = this.trace.frames[tick] as Float64Array;
    for (let entity = 0; entity < this.bodies.length; entity++) this.updateBody(entity, frame);
    if (this.trace.radius !== null) this.views.update(frame);
    for (let entity = 0; entity < this.viewers.length; entity++) this.updateView(entity);
    // A time stamp gives frames the header of a room whose clients predict and interpolate.
    this.serializer.applyPatches(this.clients, undefined, { sNow: tick * TICK_MS });
  }

  /** As much of a client as the serializer uses. */
  private countingClient(view: StateView | undefined): Client {
    const raw = (bytes: Uint8Array) => {
      this.bytesSent += bytes.length;
    };
    return { state: ClientState.JOINED, view, raw } as Client;
  }

  private updateBody(entity: number, frame: Float64Array): void {
    const body = this.bodies[entity] as BodyState;
    const at = entity * STRIDE;
    body.xz = positionStep(frame[at + X], this.axes.x) * (TOP_STEP + 1) + positionStep(frame[at + Z], this.axes.z);
    body.y = positionStep(frame[at + Y], this.axes.y);
    body.yaw = angleStep(frame[at + YAW]);
    body.animation = frame[at + ANIMATION] as number;
    if (!isVehicle(entity)) return;
    body.pitch = angleStep(frame[at + PITCH]);
    body.roll = angleStep(frame[at + ROLL]);
  }

  private updateView(viewer: number): void {
    const { nowSeen, unconfirmed, bodies } = this;
    const { view, seen } = this.viewers[viewer] as Viewer;
    const count = this.views.collect(viewer, nowSeen);
    for (const entity of seen) unconfirmed[entity] = 1;
    for (let place = 0; place < count; place++) {
      const entity = nowSeen[place] as number;
      if (unconfirmed[entity] === 0) view.add(bodies[entity] as BodyState);
      unconfirmed[entity] = 0;
    }
    for (const entity of seen) {
      if (unconfirmed[entity] === 1) view.remove(bodies[entity] as BodyState);
      unconfirmed[entity] = 0;
    }
    for (let place = 0; place < count; place++) seen[place] = nowSeen[place] as number;
    seen.length = count;
  }
}
