import { readFileSync } from 'node:fs';
import { Builder } from './support/builder.ts';
import { openEverydayBrowser } from './support/everyday-browser.ts';
import { limitPainting } from './support/painting.ts';
import { distance } from './support/player.ts';
import { allowDirectPaths, blockDirectPaths, bytesSent } from './support/web-rtc.ts';
import { expect, OWNER_TOKEN, test } from './support/world.ts';

const WEB_RTC = { tag: '@webrtc' };
const PASSWORD = 'open sesame';

const press = (player, name) => player.button(name).press('Enter');
const banner = (player) => player.page.locator('.banner');
const connection = (player) => player.sees(({ connection }) => connection);

async function guestPath(host) {
  await press(host, 'Menu');
  await press(host, 'Invite');
  const link = await host.page.getByLabel('Link for this computer').inputValue();
  await press(host, 'Close');
  await press(host, 'Resume');
  return new URL(link).pathname;
}

async function walk(player, metres) {
  const from = (await player.me()).position;
  await player.page.keyboard.down('KeyW');
  await player.sees(({ me }) => distance(me.position, from)).toBeGreaterThan(metres);
  await player.page.keyboard.up('KeyW');
}

async function say(player, text) {
  await player.page.keyboard.press('KeyT');
  await player.page.getByLabel('Message').fill(text);
  await player.page.keyboard.press('Enter');
}

async function place(host, pieces) {
  await host.page.keyboard.press('KeyB');
  const builder = await new Builder(host, 'mouse').ready();
  for (const [name, position] of Object.entries(pieces)) {
    await builder.press('Add');
    await builder.press(name);
    await builder.tap(await builder.screenOf(position));
    await builder.press('Done');
    await builder.saved();
  }
  await host.page.keyboard.press('KeyB');
  await host.sees(({ mode }) => mode).toBe('play');
}

test(
  "a guest walks, drives, chats and sees the host's edits, and the world outlasts its tab",
  WEB_RTC,
  async ({ world }) => {
    const lobby = await world.open({ prepare: allowDirectPaths });
    await expect(lobby.page.getByRole('link', { name: 'Host from this device' })).toHaveAttribute('href', '/host');
    await lobby.page.goto(`${world.url}/host?quality=low&start=flat`);
    const host = await world.adopt(lobby.page);
    await expect(host.page.getByText('You have no lag, and they must trust you.')).toBeVisible();
    await host.enter('Hana');
    const path = await guestPath(host);

    const guest = await world.open({ path, prepare: allowDirectPaths });
    await expect(guest.page.getByText('Join only someone you trust.')).toBeVisible();
    await guest.enter('Gus');

    await test.step('they play together', async () => {
      await place(host, { Block: [-3, 2, 6], Car: [3, 2, 7] });
      await guest.sees(({ objects, vehicles }) => [objects, vehicles.length]).toEqual([2, 1]);
      await say(guest, '<b>Hello</b>');
      await expect(host.page.getByText('<b>Hello</b>').first()).toBeVisible();

      const before = await bytesSent(guest.page);
      await walk(guest, 3);
      await expect(guest.page.getByRole('status')).toContainText('the car');
      await guest.page.keyboard.press('KeyE');
      await guest.sees(({ me }) => me.vehicle).not.toBeNull();
      await walk(guest, 10);
      await host
        .sees(({ vehicles: [car] }) => car.driver !== null && distance(car.position, [3, 2, 7]))
        .toBeGreaterThan(5);
      const after = await bytesSent(guest.page);
      expect([after.channel - before.channel > 200, after.socket]).toEqual([true, before.socket]);
      expect(await world.api('GET', '/api/worlds')).toEqual([{ name: 'main', players: 0 }]);
    });

    const returned = await test.step('the host closes the tab, and comes back', async () => {
      await host.page.close();
      await expect(banner(guest)).toContainText('Waiting for the host');
      const again = await world.openBeside(host, new URL(guest.page.url()).pathname);
      await expect(again.page.getByText('This is your own world')).toBeVisible();
      await expect(again.page.getByRole('link', { name: 'host it here' })).toHaveAttribute('href', '/host');
      await again.page.goto(`${world.url}/host?quality=low`);
      await again.enter('Hana');
      await connection(guest).toBe('online');
      await again.seesOthers().toMatchObject([{ name: 'Gus', status: 'online' }]);
      for (const player of [again, guest]) await player.sees(({ objects }) => objects).toBe(2);
      return again;
    });

    await test.step('its export opens on the server', async () => {
      await press(returned, 'Menu');
      await press(returned, 'Manage');
      await returned.page.getByRole('tab', { name: 'Export' }).press('Enter');
      const download = returned.page.waitForEvent('download');
      await press(returned, 'Export');
      const { name } = await world.api('POST', '/api/imports', readFileSync(await (await download).path()));
      const objects = await world.api('GET', `/api/worlds/${name}/objects`);
      expect([name, objects.map(({ asset }) => asset).sort()]).toEqual(['my-world', ['block', 'car']]);
    });

    await test.step('a newer tab takes the world over', async () => {
      await world.openBeside(host, '/host');
      await expect(returned.page.getByRole('alert')).toContainText('Your world is now hosted from another tab.');
      await guest.seesOthers().not.toContainEqual(expect.objectContaining({ status: 'online' }));
      await connection(guest).toBe('online');
    });
  },
);

test('a relayed guest needs the password, and shows the host none of its own secrets', WEB_RTC, async ({ world }) => {
  const host = await world.join('Hana', { path: '/host', query: 'start=flat', prepare: blockDirectPaths });
  const path = await guestPath(host);
  await press(host, 'Menu');
  await press(host, 'Manage');
  await host.page.getByRole('tab', { name: 'Rules' }).press('Enter');
  await host.page.getByLabel('New password').fill(PASSWORD);
  await press(host, 'Lock');
  await expect(host.page.getByText('This world is locked.')).toBeVisible();

  // This guest owns the server.
  const guest = await world.open({ key: OWNER_TOKEN, device: 'phone', prepare: blockDirectPaths });
  await expect(guest.page.getByRole('button', { name: 'Manage' })).toBeVisible();
  const secret = await guest.page.evaluate(() => localStorage.getItem('wingyard.secret'));
  const sent = [];
  guest.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await guest.page.goto(`${world.url}${path}?quality=low`);
  await guest.page.getByLabel('Password').fill(PASSWORD);
  await guest.enter('Gustav');
  await host.seesOthers().toMatchObject([{ name: 'Gustav' }]);
  expect((await bytesSent(guest.page)).channel).toBe(0);
  expect([PASSWORD, 'Gustav', OWNER_TOKEN, secret].map((text) => holds(sent, text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

/** Text on the wire may begin at any bit. */
function holds(frames, text) {
  const bitsOf = (bytes) => [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  return frames.some((frame) => bitsOf(frame).includes(bitsOf(Buffer.from(text))));
}

test('hosting goes on in a hidden tab, and a guest is told of a suspension and rejoins', WEB_RTC, async ({ world }) => {
  const browser = await openEverydayBrowser();
  try {
    const page = await browser.context.newPage();
    await browser.context.addInitScript(limitPainting, null);
    await allowDirectPaths(page);
    // A tab that has made a sound is not slowed for another 30 s.
    await page.addInitScript(() => localStorage.setItem('wingyard.muted', 'true'));
    await page.goto(`${world.url}/host?quality=low&start=flat`);
    const host = await (await world.adopt(page)).enter('Hana');
    const path = await guestPath(host);

    await (await browser.context.newPage()).bringToFront();
    const timerGapMs = () =>
      page.evaluate(async () => {
        const tick = () => new Promise((resolve) => setTimeout(() => resolve(performance.now()), 10));
        const firstMs = await tick();
        return (await tick()) - firstMs;
      });
    await expect.poll(timerGapMs).toBeGreaterThan(500);
    expect(await page.evaluate(() => document.visibilityState)).toBe('hidden');

    // A guest that hears nothing stops predicting, and the host answers a chat line before it is shown.
    const guest = await world.join('Gus', { path, prepare: allowDirectPaths });
    await walk(guest, 15);
    await say(guest, 'Anyone home?');
    await expect(guest.page.getByText('Anyone home?').first()).toBeVisible();

    const { id } = await guest.me();
    await host.session.send('Page.setWebLifecycleState', { state: 'frozen' });
    await expect(banner(guest)).toContainText('Waiting for the host');
    await host.session.send('Page.setWebLifecycleState', { state: 'active' });
    await connection(guest).toBe('online');
    expect((await guest.me()).id).toBe(id);
    await walk(guest, 3);
  } finally {
    await browser.close();
  }
});
