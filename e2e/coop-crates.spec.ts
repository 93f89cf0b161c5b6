import { expect, test } from './support/example.ts';
import { Fingers } from './support/fingers.ts';
import { allowDirectPaths, blockDirectPaths, bytesSent } from './support/web-rtc.ts';

test.use({ exampleName: 'coop-crates' });
// Each builds the example, into the same folder.
test.describe.configure({ mode: 'default' });

const PHONE = { viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true };

const placeOf = (page, piece) => page.evaluate(`${piece}.now.position`);
const FIRST_CRATE = '[...quay.crates.keys()][0]';
const CAR = 'quay.car';

async function meet(example, prepare) {
  const host = await example.open(undefined, undefined, prepare);
  await expect(host.locator('#role')).toHaveText('You are hosting · invite a friend');
  const guest = await example.open(await host.getByLabel('Link for guests').inputValue(), PHONE, prepare);
  await expect(host.locator('#role')).toHaveText('You are hosting · 2 players');
  return { host, guest };
}

/** The guest starts in line with the first crate. */
async function pushCrate({ host, guest }) {
  const fingers = new Fingers(await guest.context().newCDPSession(guest));
  await fingers.press({ x: 160, y: 380 });
  await fingers.moveBy(0, -60);
  for (const page of [host, guest]) await expect(page.locator('#tally')).toHaveText('1 / 4');
  await fingers.lift();
  expect((await placeOf(host, FIRST_CRATE))[2]).toBeLessThan(-3);
}

test('a guest pushes a crate and sees the host drive, over data channels', { tag: '@webrtc' }, async ({ example }) => {
  const { host, guest } = await meet(example, allowDirectPaths);
  await expect(guest.locator('#role')).toHaveText('Guest, direct · 2 players');
  const before = await bytesSent(guest);
  await pushCrate({ host, guest });

  await host.keyboard.down('KeyD');
  await expect(host.getByRole('button', { name: 'Drive' })).toBeVisible();
  await host.keyboard.press('KeyE');
  await expect(host.getByRole('button', { name: 'Get out' })).toBeVisible();
  await expect.poll(async () => (await placeOf(guest, CAR))[0], { intervals: [50] }).toBeGreaterThan(6);
  await host.keyboard.up('KeyD');

  const after = await bytesSent(guest);
  expect(after.channel - before.channel).toBeGreaterThan(1000);
  expect(after.socket).toBe(before.socket);
});

test('with no direct path the two play through the relay, and the guest outlasts a reload of the host', {
  tag: '@webrtc',
}, async ({ example }) => {
  const { host, guest } = await meet(example, blockDirectPaths);
  await expect(guest.locator('#role')).toHaveText('Guest, relayed · 2 players');
  await pushCrate({ host, guest });
  expect((await bytesSent(guest)).channel).toBe(0);

  await host.reload();
  await expect(guest.locator('#tally')).toHaveText('0 / 4');
  await expect(host.locator('#role')).toHaveText('You are hosting · 2 players');
});
