/** An owned room's rates and limits. The host chooses them, and its welcome tells each client. */
import { type CorrectionTuning, DEFAULT_CORRECTION_TUNING } from '../correction/tuning.ts';
import { withDefaults } from '../settings.ts';
import { BitReader, BitWriter, WireError } from '../wire/bits.ts';
import { entityId } from './control.ts';

export interface OwnedSettings {
  /** How often an entity that is changing is sent, from 10 to 60. Default 30. */
  sendHz: number;
  /** How often one that is not changing is sent, from 1 to 10. Default 2. */
  idleHz: number;
  /** How many decimal places of a fraction travel, from 3 to 9. Default 4. */
  decimals: number;
  /** An owner that has sent nothing for this long is taken over. At least 2,000. Default 4,000. */
  takeoverAfterMs: number;
  /** How long an entity stays with a player who got or hit it. Default 1,000. */
  cooldownMs: number;
  /** A free entity passes to a player who is within this share of its owner's distance. 0 is never. Default 0.5. */
  nearerShare: number;
  /** They must also be nearer by this many world units. Default 2. */
  nearerBy: number;
  /** In one room, besides a character for each player. At most 16,384. Default 1,024. */
  maxEntities: number;
  /** How many of one client's spawns may exist at once. Default 64. */
  maxSpawnsPerPlayer: number;
  /** One packed state, and likewise one input. At most 4,096. Default 512. */
  maxStateBytes: number;
  /** One packed full state. At most 16,384. Default 4,096. */
  maxFullStateBytes: number;
  /** States to one client, at least 1,000. Past it, entities take turns. Default 131,072. */
  relayBytesPerSecond: number;
}

const DEFAULTS: OwnedSettings = {
  sendHz: 30,
  idleHz: 2,
  decimals: 4,
  takeoverAfterMs: 4000,
  cooldownMs: 1000,
  nearerShare: 0.5,
  nearerBy: 2,
  maxEntities: 1024,
  maxSpawnsPerPlayer: 64,
  maxStateBytes: 512,
  maxFullStateBytes: 4096,
  relayBytesPerSecond: 128 * 1024,
};

const RANGES: [name: keyof OwnedSettings, least: number, most: number][] = [
  ['sendHz', 10, 60],
  ['idleHz', 1, 10],
  ['decimals', 3, 9],
  ['takeoverAfterMs', 2000, Number.POSITIVE_INFINITY],
  ['nearerShare', 0, 1],
  ['maxEntities', 0, 16_384],
  ['maxStateBytes', 1, 4096],
  ['maxFullStateBytes', 1, 16_384],
  ['relayBytesPerSecond', 1000, Number.POSITIVE_INFINITY],
];

const COUNTS = ['decimals', 'maxEntities', 'maxStateBytes', 'maxFullStateBytes'] as const;

export interface Setup {
  readonly settings: OwnedSettings;
  readonly tuning: Readonly<CorrectionTuning>;
  readonly scene: ReadonlySet<string>;
}

export function mergeTuning(base: Readonly<CorrectionTuning>, changes: Partial<CorrectionTuning> = {}) {
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(base, name));
  if (unknown) throw new RangeError(`There is no tuning named ${unknown}. Use: ${Object.keys(base).join(', ')}.`);
  return Object.freeze(withDefaults(base, changes));
}

/** Spawns have ids that begin with `#`, so that they never meet the scene's. */
export function checkSceneId(id: string): void {
  if (typeof id === 'string' && /^[^#].{0,63}$/su.test(id)) return;
  throw new RangeError(`A scene id has 1 to 64 characters and does not begin with #, unlike ${JSON.stringify(id)}.`);
}

export function checkSetup(
  options: Partial<OwnedSettings> & { tuning?: Partial<CorrectionTuning>; scene?: readonly string[] },
): Setup {
  const settings = withDefaults(DEFAULTS, options);
  for (const [name, least, most] of RANGES) {
    if (settings[name] < least || settings[name] > most) {
      throw new RangeError(`The option ${name} must be from ${least} to ${most}, not ${settings[name]}.`);
    }
  }
  const broken = COUNTS.find((name) => !Number.isInteger(settings[name]));
  if (broken) throw new RangeError(`The option ${broken} must be a whole number, not ${settings[broken]}.`);
  const scene = new Set<string>();
  for (const id of options.scene ?? []) {
    checkSceneId(id);
    if (scene.has(id)) throw new RangeError(`The scene lists "${id}" twice.`);
    scene.add(id);
  }
  if (scene.size > settings.maxEntities) {
    throw new RangeError(`The scene has ${scene.size} entities, and maxEntities is ${settings.maxEntities}.`);
  }
  return { settings, scene, tuning: mergeTuning(DEFAULT_CORRECTION_TUNING, options.tuning) };
}

export function encodeSetup({ settings, tuning, scene }: Setup): Uint8Array {
  const out = new BitWriter();
  for (const value of [...Object.values(settings), ...Object.values(tuning)]) out.float64(value);
  for (const id of scene) entityId.write(out, id);
  return out.finish();
}

export function decodeSetup(payload: Uint8Array): Setup {
  const input = new BitReader(payload);
  const readLike = <T extends object>(model: T) =>
    Object.fromEntries(Object.keys(model).map((name) => [name, input.float64()])) as T;
  const settings = readLike(DEFAULTS);
  const tuning = readLike(DEFAULT_CORRECTION_TUNING);
  const scene: string[] = [];
  while (input.bitsLeft > 0) scene.push(entityId.read(input));
  try {
    return checkSetup({ ...settings, tuning, scene });
  } catch (cause) {
    throw new WireError("the room's settings are out of range", { cause });
  }
}
