import { deflateSync, inflateSync } from 'node:zlib';
import { decodeTerrain, halfExtentM } from '@wingyard/game';
import { sampleTerrain } from '../../../packages/game/src/terrain/terrain.ts';
import { encodeTerrain, TERRAIN_LIMITS } from '../../../packages/game/src/terrain/terrain-codec.ts';
import type { Dice } from '../dice.ts';
import { joinBytes, mutateBytes } from '../mutate/bytes.ts';
import { insist, type Target, verdictOf } from '../target.ts';

const HEADER_BYTES = 11;
const ZLIB_OPTIONS = { level: 1, memLevel: 1, windowBits: 9, chunkSize: 1024 };

const SEEDS = [4, 5, 9].map((samples) => {
  const whole = encodeTerrain(sampleTerrain(samples, 4, (x, z) => 20 * Math.sin(x * z)));
  return { whole, header: whole.subarray(0, HEADER_BYTES), planes: inflateSync(whole.subarray(HEADER_BYTES)) };
});

/** Damage to the packed bytes stops at the checksum, so most is done before packing, or to the header. */
function damaged(dice: Dice): Uint8Array {
  const { whole, header, planes } = dice.pick(SEEDS);
  if (dice.chance(0.3)) return mutateBytes(whole, dice);
  if (dice.chance(0.4)) return joinBytes(mutateBytes(header, dice), whole.subarray(HEADER_BYTES));
  return joinBytes(header, deflateSync(mutateBytes(planes, dice), ZLIB_OPTIONS));
}

function read(bytes: Uint8Array): void {
  const ground = decodeTerrain(bytes);
  const isInRange = (height: number) => Math.abs(height) <= TERRAIN_LIMITS.maxHeightM;
  insist(ground.heights.length === ground.samples ** 2 && ground.heights.every(isInRange), 'The heights are wrong.');
  insist(halfExtentM(ground) <= TERRAIN_LIMITS.maxHalfExtentM, 'The ground is too wide.');
}

const isRefusal = (error: unknown) => error instanceof Error && error.message.startsWith('Terrain ');

export const terrain: Target = {
  open: () => ({ feed: (dice) => verdictOf(() => read(damaged(dice)), isRefusal) }),
};
