/** Getting about by one finger, as a player would: by looking where they are and correcting. */
import { expect } from '@playwright/test';
import { distance, type Player } from './player.ts';

/** On a phone, clear of every button and of the player's own vehicle. */
export const OPEN_SKY = { x: 130, y: 170 };

const TURN_RAD_PER_PX = 0.012;
const LEAST_DRAG_PX = 14;
const MOST_DRAG_PX = 110;
const STEER_PX_PER_RAD = 100;
const POLL = { intervals: [50], timeout: 80_000 };

type Place = readonly number[];

/** How far to turn right to face `target`. */
function turnToward(target: Place, { position, yaw }: { position: Place; yaw: number }): number {
  const turn = yaw - Math.atan2(target[0] - position[0], target[2] - position[2]);
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

const withinReach = (pixels: number) => Math.max(-MOST_DRAG_PX, Math.min(MOST_DRAG_PX, pixels));

/** Drags until a walker faces `target`. A small turn is made by going past it and back, since a short drag is a tap. */
export async function face(player: Player, target: Place): Promise<void> {
  const isFacing = async () => {
    const me = await player.me();
    const pixels = withinReach(turnToward(target, me) / TURN_RAD_PER_PX);
    if (Math.abs(pixels) < 3) return true;
    const pastPx = Math.abs(pixels) < LEAST_DRAG_PX ? 2 * LEAST_DRAG_PX : 0;
    await player.fingers.press(OPEN_SKY);
    await player.fingers.moveTo({ x: OPEN_SKY.x + pixels + pastPx, y: OPEN_SKY.y });
    await player.fingers.moveTo({ x: OPEN_SKY.x + pixels, y: OPEN_SKY.y });
    await player.fingers.lift();
    const goal = me.yaw - pixels * TURN_RAD_PER_PX;
    await player.sees((state) => Math.cos((state.me?.yaw ?? 0) - goal)).toBeGreaterThan(Math.cos(0.02));
    return false;
  };
  await expect.poll(isFacing, POLL).toBe(true);
}

/** Goes straight toward `target`, and stops once no more than `shortM` of the way is left. */
export async function goToward(player: Player, target: Place, shortM: number, { run = true } = {}): Promise<void> {
  await face(player, target);
  const start = (await player.me()).position;
  const wayM = distance(start, target) - shortM;
  if (wayM <= 0) return;
  await (run ? player.fingers.doubleTap(OPEN_SKY) : player.fingers.tap(OPEN_SKY));
  await expect.poll(async () => distance((await player.me()).position, start), POLL).toBeGreaterThan(wayM);
  await player.fingers.tap(OPEN_SKY);
  await player.sees(({ me }) => me?.animation).toBe('idle');
}

/** Walks up to a vehicle and taps it. */
export async function boardByTap(player: Player, { id, position }: { id: number; position: Place }): Promise<void> {
  await goToward(player, position, 7.5, { run: false });
  const [x, y] = (await player.state()).vehicles.find((vehicle) => vehicle.id === id)?.screen ?? [];
  if (x === undefined || y === undefined) throw new Error('The vehicle is not on the screen.');
  await player.fingers.tap({ x, y });
  await player.sees(({ me }) => me?.vehicle).toBe(id);
}

/** With a finger already down on `OPEN_SKY`, steers for `target`, and circles it, until `isDone`. */
export async function steerFor(player: Player, target: Place, isDone: (position: Place) => unknown): Promise<void> {
  const correct = async () => {
    const me = await player.me();
    const rightPx = withinReach(turnToward(target, me) * STEER_PX_PER_RAD);
    await player.fingers.moveTo({ x: OPEN_SKY.x + rightPx, y: OPEN_SKY.y });
    return Boolean(await isDone(me.position));
  };
  await expect.poll(correct, POLL).toBe(true);
}
