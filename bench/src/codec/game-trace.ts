/** Motion recorded from the real game: bots in the island's village, a tenth of them driving or flying off over it. */
import {
  ANIMATIONS,
  createDriver,
  createPilot,
  generateIsland,
  NEUTRAL_CONTROLS,
  type Sandbox,
  STEP_HZ,
  type Vec3,
  type WorldObject,
  type WorldPlan,
} from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import type { Player, Room } from '@wingyard/net';
import { seededRandom } from '@wingyard/net/testing';
import { LightBot, type Manner } from '../load/light-bot.ts';
import { apart, findPlace } from '../load/places.ts';
import { roam } from '../load/roam.ts';
import { openStage } from '../stage.ts';
import { isVehicle, STRIDE, TICK_HZ, type Trace } from './trace.ts';

const PLAYERS = 100;
const WARM = 100;
const TICKS = 1000;
const GET_GOING_MS = 10_000;
const FRAMES_A_SECOND = 40;
const PADS_APART_M = 30;

export async function recordGame(): Promise<Trace> {
  const island = generateIsland();
  const pads = placePads(island);
  const physics = await loadPhysics();
  const frames: Float64Array[] = [];
  const placed = new WeakSet<Player<Sandbox>>();
  let isRecording = false;

  function afterStep(room: Room<Sandbox>): void {
    for (const player of room.players.values()) {
      const pad = pads.get(indexOf(player));
      if (pad && !placed.has(player)) standBeside(player, pad);
      placed.add(player);
    }
    if (isRecording && room.step % (STEP_HZ / TICK_HZ) === 0) frames.push(frameOf(room, frames.at(-1)));
  }

  const plan = { ...island, objects: [...island.objects, ...pads.values()] };
  const stage = await openStage({ plan, seed: 1, engines: [physics, physics], afterStep });
  const { harness } = stage;
  for (let index = 0; index < PLAYERS; index++) {
    const { connect, clock, random } = harness.connection('lan');
    const bot = new LightBot(connect, String(index), mannerOf(index, island, pads.get(index)), { clock, random });
    harness.everyFrame(() => bot.update(), FRAMES_A_SECOND);
  }
  await harness.advanceAsync(GET_GOING_MS);
  isRecording = true;
  while (frames.length < WARM + TICKS) await harness.advanceAsync(1000 / TICK_HZ);
  stage.close();
  return { name: 'game', entityCount: PLAYERS, radius: null, warm: WARM, frames };
}

const indexOf = (player: Player<Sandbox>) => Number(player.profile.name);

/** By their drivers' numbers. */
function placePads(island: WorldPlan): Map<number, WorldObject> {
  const random = seededRandom(1);
  const pads = new Map<number, WorldObject>();
  const isFree = (place: Vec3) => [...pads.values()].every(({ position }) => apart(position, place) > PADS_APART_M);
  for (let index = 0; index < PLAYERS; index++) {
    if (!isVehicle(index)) continue;
    const asset = pads.size % 2 === 0 ? 'car' : 'plane';
    const { position, yaw } = findPlace(island, asset, random, isFree);
    pads.set(index, { id: `pad-${index}`, asset, position, rotation: [0, yaw, 0], scale: [1, 1, 1] });
  }
  return pads;
}

function standBeside(player: Player<Sandbox>, { position: [x, y, z] }: WorldObject): void {
  player.state = { ...player.state, walker: { ...player.state.walker, position: [x + 6.5, y + 1, z] } };
}

function mannerOf(index: number, island: WorldPlan, pad: WorldObject | undefined): Manner {
  const { terrain, objects, spawn } = island;
  if (pad?.asset === 'car') return { kind: 'car', autopilot: createDriver(index, terrain, objects) };
  if (pad) return { kind: 'plane', autopilot: createPilot(index, terrain, objects) };
  return { walk: index % 3 === 0 ? () => NEUTRAL_CONTROLS : roam(island, spawn.position, seededRandom(index + 1)) };
}

/** One who is away for a moment stays where they were. */
function frameOf(room: Room<Sandbox>, last: Float64Array | undefined): Float64Array {
  const frame = last?.slice() ?? new Float64Array(PLAYERS * STRIDE);
  for (const player of room.players.values()) {
    const { walker, vehicle } = player.state;
    const { position, yaw } = vehicle ?? walker;
    const shown = player.focus?.state;
    const animation = shown && 'animation' in shown ? ANIMATIONS.indexOf(shown.animation) : 0;
    frame.set([...position, yaw, vehicle?.pitch ?? 0, vehicle?.roll ?? 0, animation], indexOf(player) * STRIDE);
  }
  return frame;
}
