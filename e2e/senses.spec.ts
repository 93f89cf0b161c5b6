import type { Page } from '@playwright/test';
import { expect, test } from './support/world.ts';

const POLL = { intervals: [50] };
const SILENCE = 1e-5;
const STEADY_S = 1.5;

interface Heard {
  /** The RMS of the last third of a second in each ear, under 140 Hz: an idling engine's, and next to no wind's. */
  left: number;
  right: number;
  isConnected: boolean;
  timeS: number;
}

async function addEars(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const WINDOW = 16_384;
    let ears: AnalyserNode[] = [];
    let tap: AudioNode | undefined;
    let output: AudioNode | null = null;
    const { connect, disconnect } = AudioNode.prototype;

    function openEars(context: AudioContext): AudioNode {
      const filter = new BiquadFilterNode(context, { frequency: 140 });
      const splitter = filter
        .connect(new BiquadFilterNode(context, { frequency: 140 }))
        .connect(context.createChannelSplitter(2));
      ears = [0, 1].map(
        (side) => splitter.connect(new AnalyserNode(context, { fftSize: WINDOW }), side) as AnalyserNode,
      );
      return filter;
    }

    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode && target.context instanceof AudioContext) {
        tap ??= openEars(target.context);
        connect.call(this, tap);
        output = this;
      }
      return connect.call(this, target, ...rest);
    };
    AudioNode.prototype.disconnect = function (...rest) {
      if (this === output) output = null;
      return disconnect.apply(this, rest);
    };

    window.heard = () => {
      const samples = new Float32Array(WINDOW);
      const [left = 0, right = 0] = ears.map((ear) => {
        ear.getFloatTimeDomainData(samples);
        return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / WINDOW);
      });
      return { left, right, isConnected: output !== null, timeS: tap?.context.currentTime ?? 0 };
    };
  });
}

test('an engine is heard by distance, side and volume, and not when muted or hidden', async ({ world }) => {
  await world.api('POST', '/api/worlds', { name: 'plain', start: 'flat' });
  const { spawn } = await world.api('GET', '/api/worlds/plain');
  const [x, y, z] = spawn.position;
  const ada = await world.open({ path: '/w/plain', prepare: addEars });
  const { page } = ada;
  const heard = (): Promise<Heard> => page.evaluate(() => window.heard());
  const hears = <Value>(pick: (now: Heard) => Value) => expect.poll(async () => pick(await heard()), POLL);
  const loudness = ({ left, right }: Heard) => Math.hypot(left, right);
  const hasLoadedSound = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('soundscape')));

  /** A bot sits in a car beside Ada. She faces +Z, so +X is her left. */
  async function idleAt(leftM: number) {
    const place = [{ asset: 'car', position: [x + leftM, y, z] }];
    const beside = { position: [x + leftM, y, z - 6], yaw: 0 };
    await world.api('POST', '/api/worlds/plain/edits', { place, spawn: beside });
    const bot = await world.bot('Bo', undefined, '/w/plain');
    await expect(() => bot.board()).toPass(POLL);
    return bot;
  }

  /** Waits for a level to hold. It goes by the audio's clock, which a busy machine holds up. */
  async function steady(isThere: (now: Heard) => boolean): Promise<number> {
    let held = { level: 0, sinceS: 0 };
    let level = 0;
    await hears((now) => {
      level = loudness(now);
      if (!isThere(now) || Math.abs(held.level / level - 1) >= 0.1) held = { level, sinceS: now.timeS };
      return now.timeS - held.sinceS;
    }).toBeGreaterThan(STEADY_S);
    return level;
  }

  await ada.frames(3);
  expect(await hasLoadedSound()).toBe(false);
  await ada.enter('Ada');
  await hears(({ isConnected }) => isConnected).toBe(true);
  expect(await hasLoadedSound()).toBe(true);

  const farDriver = await idleAt(-40);
  const far = await steady(({ left, right }) => right > 2 * left);
  await farDriver.leave();
  await idleAt(6);
  const near = await steady(({ left, right }) => left > 2 * right);
  expect(near / far).toBeGreaterThan(2.5);

  await test.step('it follows the volume', async () => {
    await ada.button('Menu').dispatchEvent('click');
    await page.getByRole('tab', { name: 'Settings' }).dispatchEvent('click');
    await page.getByRole('slider', { name: 'Volume' }).fill('0.2');
    const share = (await steady((now) => loudness(now) < near / 2)) / near;
    expect(share).toBeCloseTo((0.2 / 0.7) ** 1.5, 1);
  });

  const isIdle = (now: Heard) => !now.isConnected && loudness(now) < SILENCE;
  await page.getByRole('switch', { name: 'Mute sounds' }).dispatchEvent('click');
  await hears(isIdle).toBe(true);
  await page.getByRole('switch', { name: 'Mute sounds' }).dispatchEvent('click');
  await hears(loudness).toBeGreaterThan(near / 10);

  // A headless page is never really hidden.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await hears(isIdle).toBe(true);
});
