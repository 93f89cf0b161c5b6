/** How a craft flies. The server runs this for everyone, and each page runs it ahead for its own player. */
import type { Step } from '@wingyard/net';
import type { Craft, Input } from './game.ts';
import { add, distance, dot, length, scale, subtract, unit, type Vector } from './vector.ts';

// Lengths are in metres, and speeds in metres a second.
export const ARENA_RADIUS = 15;
export const CRAFT_RADIUS = 0.9;
export const GEM_REACH = 1.5;
export const BUMPER_RADIUS = 1.2;
export const BUMPERS: Vector[] = [
  [-5.5, -5.5],
  [-5.5, 5.5],
  [5.5, -5.5],
  [5.5, 5.5],
];
/** One for each seat. */
export const STARTING_PADS: Vector[] = [
  [0, -11],
  [-11, 0],
  [11, 0],
  [0, 11],
];
export const RECHARGE_STEPS = 90;
const DASH_STEPS = 16;
const DASH_SPEED = 24;
const TOP_SPEED = 10;
const GRIP_PER_SECOND = 4;
const BUMPER_KICK = 14;
/** The share of its speed into the wall that a craft comes back with. */
const WALL_BOUNCE = 0.6;
const NO_INPUT: Input = { steer: [0, 0], dash: false };

export function move(craft: Craft, input: Input, step: Pick<Step, 'seconds'>): Craft {
  if (craft.countdownSteps > 0) {
    craft.countdownSteps--;
    return craft;
  }
  craft.dashSteps = Math.max(0, craft.dashSteps - 1);
  craft.stunSteps = Math.max(0, craft.stunSteps - 1);
  craft.rechargeSteps = Math.max(0, craft.rechargeSteps - 1);
  if (craft.dashSteps === 0) fly(craft, craft.stunSteps > 0 ? NO_INPUT : input, step.seconds);
  craft.position = add(craft.position, craft.velocity, step.seconds);
  bounceOffBumpers(craft);
  bounceOffWall(craft);
  return craft;
}

function fly(craft: Craft, { steer, dash }: Input, seconds: number): void {
  const throttle = Math.min(1, length(steer));
  if (throttle > 0) craft.facing = unit(steer);
  const wanted = scale(craft.facing, throttle * TOP_SPEED);
  craft.velocity = add(craft.velocity, subtract(wanted, craft.velocity), GRIP_PER_SECOND * seconds);
  if (dash && craft.rechargeSteps === 0) {
    craft.velocity = scale(craft.facing, DASH_SPEED);
    craft.dashSteps = DASH_STEPS;
    craft.rechargeSteps = RECHARGE_STEPS;
  }
}

function bounceOffBumpers(craft: Craft): void {
  for (const bumper of BUMPERS) {
    if (distance(craft.position, bumper) >= BUMPER_RADIUS + CRAFT_RADIUS) continue;
    const away = unit(subtract(craft.position, bumper));
    craft.position = add(bumper, away, BUMPER_RADIUS + CRAFT_RADIUS);
    craft.velocity = add(craft.velocity, away, BUMPER_KICK - dot(craft.velocity, away));
  }
}

function bounceOffWall(craft: Craft): void {
  if (length(craft.position) > ARENA_RADIUS - CRAFT_RADIUS) {
    const outward = unit(craft.position);
    craft.position = scale(outward, ARENA_RADIUS - CRAFT_RADIUS);
    const speedIntoWall = Math.max(0, dot(craft.velocity, outward));
    craft.velocity = add(craft.velocity, outward, -(1 + WALL_BOUNCE) * speedIntoWall);
  }
}
