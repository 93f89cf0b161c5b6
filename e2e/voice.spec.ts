import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { distance, type Player } from './support/player.ts';
import { addMeter, TONE_RMS, toneWav } from './support/sound.ts';
import { expect, OWNER_TOKEN, test as worldTest } from './support/world.ts';

const POLL = { intervals: [30] };
const SILENCE = 1e-4;
const TALK = 'Hold to talk';

const test = worldTest.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'wingyard-tone-'));
      const tone = join(folder, 'tone.wav');
      writeFileSync(tone, toneWav());
      const flags = ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${tone}`];
      await use({ ...launchOptions, args: [...(launchOptions.args ?? []), ...flags] });
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

/** The browser refuses every permission that is not named. The game's own sounds are muted, to meter voices alone. */
const meteredWith = (permissions: string[]) => async (page: Page) => {
  await page.context().grantPermissions(permissions);
  await page.addInitScript(() => localStorage.setItem('wingyard.muted', 'true'));
  await addMeter(page);
};

const levelsAt = ({ page }: Player) => page.evaluate(() => window.meter.levels());

/** Waits for the tone to be held for most of the meter's window, and gives its level. */
async function heardBy(listener: Player): Promise<number> {
  let level = 0;
  const isSteady = async () => {
    const levels = await levelsAt(listener);
    level = Math.max(...levels);
    return level > SILENCE && levels.filter((other) => other > 0.9 * level).length > levels.length / 2;
  };
  await expect.poll(isSteady, POLL).toBe(true);
  return level;
}

function fallsSilent(listener: Player): Promise<void> {
  return expect.poll(async () => Math.max(...(await levelsAt(listener))), POLL).toBeLessThan(SILENCE);
}

/** Without the waits of a real click, which cost frames. The menu has tests of its own. */
function choose({ page }: Player, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).dispatchEvent('click');
}

test('a tone is heard while the button is held, by distance, and by nobody who has muted it', async ({ world }) => {
  const [ada, bo] = await Promise.all([
    world.join('Ada', { device: 'phone', prepare: meteredWith(['microphone']) }),
    world.join('Bo', { key: OWNER_TOKEN, prepare: meteredWith([]) }),
  ]);
  const button = ada.button(TALK);
  const microphone = await ada.centreOf(button);
  const tracksOf = ({ page }: Player) => page.evaluate(() => window.meter.tracks.map((track) => track.readyState));
  const { spawn } = await world.api('GET', '/api/worlds/main');

  async function moveBoAway(metres: number) {
    const [x, y, z] = spawn.position;
    await world.api('POST', '/api/worlds/main/edits', { spawn: { ...spawn, position: [x, y + 1, z + metres] } });
    await choose(bo, 'Menu');
    await choose(bo, 'Back to the start');
    await bo.sees(({ me }) => Math.round(distance(me?.position ?? [], spawn.position))).toBe(metres);
  }

  await test.step('a refused microphone says why', async () => {
    await bo.page.keyboard.press('v');
    await expect(bo.page.getByRole('alert').filter({ hasText: 'The microphone is blocked' })).toBeVisible();
    expect([await tracksOf(ada), await tracksOf(bo)]).toEqual([[], []]);
  });

  await test.step('one finger holds the microphone while another steers', async () => {
    const before = await ada.me();
    await ada.fingers.press(microphone, 0);
    await ada.fingers.drag({ x: 170, y: 200 }, 60, 0, 1);
    await ada.sees(({ me }) => before.yaw - (me?.yaw ?? 0)).toBeCloseTo(0.72, 1);
    expect(await heardBy(bo)).toBeGreaterThan(0.6 * TONE_RMS);
    expect(distance((await ada.me()).position, before.position)).toBeLessThan(0.01);
    await ada.fingers.lift(0);
    await fallsSilent(bo);
  });

  await test.step('losing focus ends it, with the key still down', async () => {
    await ada.page.keyboard.down('v');
    await heardBy(bo);
    // A headless window never loses the focus, but a page does lose it to a frame.
    await ada.page.evaluate(() => document.body.appendChild(document.createElement('iframe')).contentWindow?.focus());
    await fallsSilent(bo);
    await ada.page.evaluate(() => window.focus());
    await ada.page.keyboard.up('v');
  });

  await test.step('a suspended context recovers on the next tap', async () => {
    await bo.page.evaluate(() => window.meter.output?.suspend());
    await ada.page.keyboard.down('v');
    await expect(button).toHaveAttribute('aria-pressed', 'true');
    expect(await bo.page.evaluate(() => window.meter.output?.state)).toBe('suspended');
    await bo.fingers.tap(await bo.centreOf(bo.button(TALK)));
    await heardBy(bo);
  });

  await test.step('it is quieter at 20 m, and gone at 43 m', async () => {
    const near = await heardBy(bo);
    await moveBoAway(43);
    await fallsSilent(bo);
    await moveBoAway(20);
    const share = (await heardBy(bo)) / near;
    expect(share).toBeGreaterThan(0.2);
    expect(share).toBeLessThan(0.45);
  });

  await test.step("the listener's mute and the owner's both silence it", async () => {
    await choose(bo, 'Menu');
    await expect(bo.page.getByRole('list', { name: 'Players' }).getByLabel('Speaking')).toHaveCount(1);
    await choose(bo, /^Ada/);
    await choose(bo, 'Mute for me');
    await fallsSilent(bo);
    await choose(bo, 'Unmute for me');
    await heardBy(bo);
    await choose(bo, 'Mute for everyone');
    await fallsSilent(bo);
    await expect(button).toHaveAttribute('title', 'The owner has muted you.');
    expect(await tracksOf(ada)).toEqual(['ended']);
  });
});
