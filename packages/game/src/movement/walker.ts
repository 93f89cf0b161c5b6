/** A player on foot. The authority and prediction run this same step, and get the same bits. */
import { length2 } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Collision, Footing } from '../physics/collision.ts';
import type { Spawn } from '../protocol/world-object.ts';
import { halfExtentM, heightAt, SEA_LEVEL_M } from '../terrain/terrain.ts';
import type { Animation } from './animation.ts';
import { type Controls, NEUTRAL_CONTROLS } from './controls.ts';
import { EMOTE_STEPS, EMOTES, type Emote } from './emotes.ts';
import { findFreeSpot } from './free-spot.ts';
import { roundAngle, roundCoordinate, roundPosition, roundVelocity, STEP_SECONDS } from './grids.ts';
import { spotOutOfTheWay, vehicleAt } from './spot-beside.ts';
import { accelerate, headingOf, type Medium, RUN_SPEED_M_S, turn, WALK_SPEED_M_S } from './steering.ts';
import { copyWalker, WALKER_COUNTS, type WalkerState } from './walker-state.ts';

export { STEP_HZ } from './grids.ts';
export { WALKER_COUNTS, type WalkerState } from './walker-state.ts';

export interface Surroundings {
  collision: Collision;
  spawn: Spawn;
}

const GRAVITY_M_S2 = 24;
const GRAVITY_STEP_M_S = GRAVITY_M_S2 * STEP_SECONDS;
const MAX_FALL_SPEED_M_S = 55;
const MAX_SLIDE_SPEED_M_S = 10;
const JUMP_HEIGHT_M = 1.2;
/** Enough to get a swimmer's feet onto a low jetty. */
const WATER_JUMP_HEIGHT_M = 2;
/** A jump still works for this many steps after walking off an edge. */
const COYOTE_STEPS = 7;
const FATAL_FALL_M = 15;
/** A rise that makes less than this share of its way has met a ceiling. */
const CEILING_PROGRESS = 0.5;
/** A fall this fast that makes next to no way is wedged in a crevice. That counts as ground, to jump out from. */
const WEDGED_SPEED_M_S = 2;
const WEDGED_PROGRESS = 0.05;

/** Where a swimmer's feet float. Water deeper than this breaks any fall. */
const FLOAT_Y = SEA_LEVEL_M - 1.125;
const BUOYANCY_PER_S = 6;
const MAX_SURFACING_SPEED_M_S = 3;
/** The share of its vertical speed that water takes from a body in one step. */
const WATER_DRAG_SHARE = 0.25;
const UNDERGROUND_M = 0.5;

const IDLE_BELOW_M_S = 0.2;
const RUN_ABOVE_M_S = (WALK_SPEED_M_S + RUN_SPEED_M_S) / 2;

export function spawnWalker(spawn: Spawn): WalkerState {
  const position = roundPosition(spawn.position);
  return {
    position,
    velocity: [0, 0, 0],
    yaw: roundAngle(spawn.yaw),
    fallFromY: position[1],
    airSteps: 0,
    jumpSteps: 0,
    emote: 'wave',
    emoteSteps: 0,
    deadSteps: 0,
    spared: false,
    teleports: 0,
  };
}

/** Advances by one step of `STEP_HZ`. Leaves `state` as it was, and may return it if nothing changes. */
export function stepWalker(state: Readonly<WalkerState>, controls: Controls, surroundings: Surroundings): WalkerState {
  if (
    isAtRest(state) &&
    asksNothing(controls, state) &&
    surroundings.collision.isKnownRest(state.position, state.fallFromY)
  )
    return state;
  if (state.deadSteps === 1) return teleportWalker(state, surroundings.spawn);
  const alive = state.deadSteps === 0;
  const next = copyWalker(state);
  next.deadSteps = Math.max(0, state.deadSteps - 1);
  obey(next, alive ? controls : NEUTRAL_CONTROLS);
  travel(next, surroundings.collision);
  if (isOutsideWorld(next, surroundings.collision)) die(next);
  next.velocity = roundVelocity(next.velocity);
  return next;
}

/** Moves a walker at once. The drop is safe, as a builder may have taken away the floor under the spawn point. */
export function teleportWalker(walker: Readonly<WalkerState>, to: Spawn): WalkerState {
  return { ...spawnWalker(to), spared: true, teleports: nextTeleport(walker) };
}

export function walkerAnimation(state: Readonly<WalkerState>): Animation {
  if (state.deadSteps > 0) return 'death';
  if (state.airSteps === WALKER_COUNTS.airSteps) return 'jump';
  if (state.emoteSteps > 0) return state.emote;
  const speed = length2(state.velocity[0], state.velocity[2]);
  if (speed < IDLE_BELOW_M_S) return 'idle';
  return speed > RUN_ABOVE_M_S ? 'run' : 'walk';
}

export function isStanding(walker: Readonly<WalkerState>): boolean {
  return walker.airSteps === 0 && walker.deadSteps === 0 && !isAfloat(walker);
}

function isAtRest(walker: Readonly<WalkerState>): boolean {
  const { velocity, jumpSteps, emoteSteps, spared } = walker;
  const isStill = velocity[0] === 0 && velocity[1] === 0 && velocity[2] === 0;
  return isStill && isStanding(walker) && jumpSteps === 0 && emoteSteps === 0 && !spared;
}

function asksNothing(controls: Controls, { yaw }: Readonly<WalkerState>): boolean {
  if (controls.forward !== 0 || controls.right !== 0 || controls.jump || pressedEmote(controls)) return false;
  return !controls.face || roundAngle(turn(yaw, [0, 0], controls)) === yaw;
}

function pressedEmote(controls: Controls): Emote | undefined {
  const isAnyPressed = controls.wave || controls.dance || controls.cheer || controls.bow;
  return isAnyPressed ? EMOTES.find((name) => controls[name]) : undefined;
}

function isAfloat(walker: WalkerState): boolean {
  return walker.position[1] <= FLOAT_Y;
}

function mediumOf(walker: WalkerState): Medium {
  if (isAfloat(walker)) return 'water';
  return walker.airSteps === 0 ? 'ground' : 'air';
}

function obey(walker: WalkerState, controls: Controls): void {
  const heading = headingOf(controls);
  walker.velocity = accelerate(walker.velocity, heading, controls.run, mediumOf(walker));
  walker.yaw = roundAngle(turn(walker.yaw, heading, controls));

  walker.jumpSteps = controls.jump ? WALKER_COUNTS.jumpSteps : Math.max(0, walker.jumpSteps - 1);
  if (walker.jumpSteps > 0 && walker.airSteps <= COYOTE_STEPS) jump(walker);

  const standing = heading[0] === 0 && heading[1] === 0 && walker.airSteps === 0;
  if (standing) emote(walker, controls);
  else walker.emoteSteps = 0;
}

function emote(walker: WalkerState, controls: Controls): void {
  const pressed = pressedEmote(controls);
  walker.emote = pressed ?? walker.emote;
  walker.emoteSteps = pressed ? EMOTE_STEPS[pressed] : Math.max(0, walker.emoteSteps - 1);
}

function jump(walker: WalkerState): void {
  const heightM = isAfloat(walker) ? WATER_JUMP_HEIGHT_M : JUMP_HEIGHT_M;
  // Gravity acts before the move, which costs half a step's worth of speed.
  walker.velocity[1] = Math.sqrt(2 * GRAVITY_M_S2 * heightM) + GRAVITY_STEP_M_S / 2;
  walker.jumpSteps = 0;
  walker.airSteps = WALKER_COUNTS.airSteps;
}

function isLeaping(walker: WalkerState): boolean {
  return walker.airSteps > 0 && walker.velocity[1] > 0;
}

function verticalSpeed(walker: WalkerState): number {
  const y = walker.velocity[1];
  if (isAfloat(walker) && !isLeaping(walker)) {
    const surfacing = Math.min(MAX_SURFACING_SPEED_M_S, (FLOAT_Y - walker.position[1]) * BUOYANCY_PER_S);
    return y < 0 ? Math.min(0, y + (MAX_SURFACING_SPEED_M_S - y) * WATER_DRAG_SHARE) : surfacing;
  }
  // Gravity would make a standing walker creep down slopes.
  if (walker.airSteps === 0 && walker.velocity[0] === 0 && walker.velocity[2] === 0) return 0;
  return Math.max(-MAX_FALL_SPEED_M_S, y - GRAVITY_STEP_M_S);
}

function travel(walker: WalkerState, collision: Collision): void {
  const from = walker.position;
  const velocity: Vec3 = [walker.velocity[0], verticalSpeed(walker), walker.velocity[2]];
  const moved = collision.moveCharacter({
    position: from,
    velocity,
    seconds: STEP_SECONDS,
    hugGround: mediumOf(walker) === 'ground',
    climbSteps: walker.airSteps === 0,
  });
  walker.position = roundPosition(moved.position);
  walker.velocity = velocity;

  const verticalProgress = (walker.position[1] - from[1]) / (velocity[1] * STEP_SECONDS);
  const hitCeiling = velocity[1] > 0 && verticalProgress < CEILING_PROGRESS;
  const wedged = velocity[1] < -WEDGED_SPEED_M_S && verticalProgress < WEDGED_PROGRESS;
  if (hitCeiling) velocity[1] = 0;
  if (moved.embedded || isUnderground(walker, collision)) escapeSolid(walker, collision);
  else settle(walker, wedged ? 'ground' : moved.footing, moved.footingY);
}

/** Takes in what the move ended on. */
function settle(walker: WalkerState, footing: Footing, footingY: number): void {
  const y = roundCoordinate(footingY);
  const leaping = isLeaping(walker);
  const afloat = isAfloat(walker) && !leaping;
  const landed = footing === 'ground' && !leaping;
  const touching = footing !== 'air' && !leaping;

  if (touching && !afloat && !walker.spared && walker.fallFromY - y > FATAL_FALL_M) die(walker);
  if (landed || afloat) walker.spared = false;
  walker.fallFromY = touching || afloat ? y : Math.max(walker.fallFromY, y);
  walker.airSteps = landed || afloat ? 0 : Math.min(WALKER_COUNTS.airSteps, walker.airSteps + 1);

  if (landed) walker.velocity[1] = 0;
  else if (afloat) walker.velocity[1] = Math.min(0, walker.velocity[1]);
  else if (touching) walker.velocity[1] = Math.max(-MAX_SLIDE_SPEED_M_S, walker.velocity[1]);
}

function escapeSolid(walker: WalkerState, collision: Collision): void {
  const vehicle = vehicleAt(collision, walker.position);
  const spot = vehicle
    ? spotOutOfTheWay(collision, vehicle, walker.position)
    : findFreeSpot(collision, walker.position);
  if (!spot) {
    die(walker);
    return;
  }
  walker.position = spot;
  walker.velocity = [0, 0, 0];
  walker.fallFromY = spot[1];
  walker.airSteps = 1;
  if (vehicle) walker.spared = true;
  walker.teleports = nextTeleport(walker);
}

function isOutsideWorld({ position }: WalkerState, { terrain }: Collision): boolean {
  return Math.max(Math.abs(position[0]), Math.abs(position[2])) > halfExtentM(terrain);
}

function isUnderground(walker: WalkerState, collision: Collision): boolean {
  const { position } = walker;
  return (
    position[1] < heightAt(collision.terrain, position[0], position[2]) - UNDERGROUND_M &&
    !isOutsideWorld(walker, collision)
  );
}

function die(walker: WalkerState): void {
  if (walker.deadSteps > 0) return;
  walker.deadSteps = WALKER_COUNTS.deadSteps;
  walker.jumpSteps = 0;
  walker.emoteSteps = 0;
}

function nextTeleport(walker: Readonly<WalkerState>): number {
  return (walker.teleports + 1) % (WALKER_COUNTS.teleports + 1);
}
