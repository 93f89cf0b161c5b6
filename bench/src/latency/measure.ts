/** How long a key takes to show, on a virtual clock, with the real authority and two real clients. */
import { flatTerrain, NEUTRAL_CONTROLS, type WorldView } from '@wingyard/game';
import { seededRandom, type TestLinkName } from '@wingyard/net/testing';
import { type Engines, openStage } from '../stage.ts';

export const FRAMES_A_SECOND = 60;
const SETTLE_MS = 5000;
const WALK_MS = 900;
const REST_MS = 1100;
/** The two screens are compared here, past the start, which interpolation rounds off early. */
const MARK_M = 0.5;

export interface Delays {
  /** From the key to the first frame in which the player has moved. */
  ownMs: number[];
  /** That, and how much later another player's screen shows the same point of the walk. */
  otherMs: number[];
  /** Those of `ownMs` with no correction between the rest before the key and that frame. One is eased out of what is drawn. */
  uncorrectedOwnMs: number[];
}

export async function measureDelays(link: TestLinkName, presses: number, engines: Engines): Promise<Delays> {
  const plan = {
    terrain: flatTerrain(),
    spawn: { position: [0, 2, 0] as [number, number, number], yaw: 0 },
    objects: [],
  };
  const stage = await openStage({ plan, seed: 1, engines });
  const { harness } = stage;
  const random = seededRandom(1);
  const [walker, watcher] = [stage.join('Walker', link), stage.join('Watcher', link)];
  const own = new Screen(() => walker.me?.position[2]);
  const other = new Screen(() => watcher.players.get(walker.me?.id ?? 0)?.position[2]);
  let forward = 0;
  const show = (view: WorldView, screen: Screen, read: () => number) =>
    harness.everyFrame(() => {
      view.update(() => ({ ...NEUTRAL_CONTROLS, forward: read() }));
      screen.note(harness.clock.now());
    }, FRAMES_A_SECOND);
  show(walker, own, () => forward);
  const correctedAtMs: number[] = [];
  harness.everyFrame(() => {
    while (correctedAtMs.length < walker.stats.corrections) correctedAtMs.push(harness.clock.now());
  }, FRAMES_A_SECOND);
  await harness.advanceAsync(7);
  show(watcher, other, () => 0);
  await harness.advanceAsync(SETTLE_MS);

  const delays: Delays = { ownMs: [], otherMs: [], uncorrectedOwnMs: [] };
  for (let press = 0; press < presses; press++) {
    const restedAtMs = harness.clock.now();
    harness.advance(REST_MS + 100 * random());
    const pressedAtMs = harness.clock.now();
    const isConnected = !walker.stalled;
    forward = press % 2 === 0 ? 1 : -1;
    for (const screen of [own, other]) screen.begin(forward);
    harness.advance(WALK_MS);
    forward = 0;
    const ownMs = own.timeOfPassing(0) - pressedAtMs;
    if (isConnected) delays.ownMs.push(ownMs);
    const isCorrected = correctedAtMs.some((atMs) => atMs >= restedAtMs && atMs <= pressedAtMs + ownMs);
    if (isConnected && !isCorrected) delays.uncorrectedOwnMs.push(ownMs);
    const otherMs = ownMs + other.timeOfPassing(MARK_M) - own.timeOfPassing(MARK_M);
    delays.otherMs.push(Number.isFinite(otherMs) ? otherMs : Number.POSITIVE_INFINITY);
  }
  stage.close();
  return delays;
}

/** Where one screen drew the walker in each frame since a key was pressed. */
class Screen {
  private readonly read: () => number | undefined;
  private frames: { atMs: number; metres: number }[] = [];
  private start = 0;
  private direction = 0;

  constructor(read: () => number | undefined) {
    this.read = read;
  }

  begin(direction: number): void {
    this.frames = [];
    this.start = this.read() ?? Number.NaN;
    this.direction = direction;
  }

  note(atMs: number): void {
    this.frames.push({ atMs, metres: ((this.read() ?? Number.NaN) - this.start) * this.direction });
  }

  /** Infinite if no frame did. */
  timeOfPassing(metres: number): number {
    return this.frames.find((frame) => frame.metres > metres)?.atMs ?? Number.POSITIVE_INFINITY;
  }
}
