import { distance } from './support/player.ts';
import { expect, test } from './support/world.ts';

const FAILED_SOCKET = /^WebSocket connection to .* failed/;

const banner = (player) => player.page.getByText('Connection lost');

/** Walks a few metres, which also shows that the player is in control. */
async function stepForward(player) {
  const from = (await player.me()).position;
  await player.page.keyboard.down('KeyW');
  await player.sees(({ me }) => distance(me.position, from)).toBeGreaterThan(1.5);
  await player.page.keyboard.up('KeyW');
  await player.sees(({ me }) => me.animation).toBe('idle');
}

/** The witness sees that one player and no other, and sees them obey their keys. */
async function expectPresentOnce(player, witness, id) {
  await player.sees(({ connection, me }) => [connection, me?.id]).toEqual(['online', id]);
  await expect(banner(player)).toBeHidden();
  await stepForward(player);
  const gap = async () => distance((await player.me()).position, (await witness.state()).players[0].position);
  await expect.poll(gap).toBeLessThan(0.1);
  expect((await witness.state()).players).toMatchObject([{ id, name: 'Ada', status: 'online', visible: true }]);
  expect((await player.state()).players).toMatchObject([{ name: 'Witness' }]);
}

test('a cut link shows a banner and a mark, then the same player is back', async ({ world }) => {
  world.tolerate(FAILED_SOCKET);
  const link = await world.link();
  const witness = await world.join('Witness');
  const ada = await world.join('Ada', { link });
  const { id } = await ada.me();
  await stepForward(ada);

  link.cut();
  await expect(banner(ada)).toBeVisible();
  await ada.sees(({ connection }) => connection).toBe('reconnecting');
  await witness.seesOthers().toMatchObject([{ id, status: 'dropped', visible: true }]);
  await expect(witness.page.locator('.name-tag').getByText('Disconnected')).toBeVisible();

  link.mend();
  await expectPresentOnce(ada, witness, id);
  await expect(witness.page.getByText('Disconnected')).toHaveCount(0);
});

test('a stall, a half-open socket and a reload each leave the same player there once', async ({ world }) => {
  world.tolerate(FAILED_SOCKET);
  const link = await world.link();
  const witness = await world.bot('Witness');
  const ada = await world.join('Ada', { link });
  const { id } = await ada.me();

  await test.step('a stall', async () => {
    const resume = link.stall();
    await expect(banner(ada)).toBeVisible();
    resume();
    await expectPresentOnce(ada, witness, id);
  });

  await test.step('a half-open socket', async () => {
    const newSocket = ada.page.waitForEvent('websocket');
    link.halfOpen();
    await newSocket;
    await expectPresentOnce(ada, witness, id);
  });

  await test.step('a reload', async () => {
    const before = await ada.restingPlace();
    await ada.page.reload();
    await ada.sees(({ connection }) => connection).toBe('online');
    expect(distance((await ada.me()).position, before)).toBeLessThan(0.5);
    await expectPresentOnce(ada, witness, id);
  });

  await test.step('a reload after Leave stays on the welcome screen', async () => {
    await ada.leave();
    await ada.page.reload();
    await ada.frames(3);
    await expect(ada.button('Enter')).toBeVisible();
    await expect.poll(() => witness.state()).toMatchObject({ players: [], ghosts: [{ name: 'Ada' }] });
  });
});

test('after a server restart the player is back once, by themselves, and where they were', async ({ world }) => {
  world.tolerate(FAILED_SOCKET);
  const ada = await world.join('Ada');
  await stepForward(ada);
  const before = await ada.restingPlace();

  await world.stopServer();
  await expect(banner(ada)).toBeVisible();
  await world.startServer();
  const witness = await world.bot('Witness');
  await ada.seesOthers().toMatchObject([{ name: 'Witness' }]);
  expect(distance(await ada.restingPlace(), before)).toBeLessThan(0.1);
  await expectPresentOnce(ada, witness, (await ada.me()).id);
});

test('a duplicated tab is a second player', async ({ world }) => {
  const ada = await world.join('Ada');
  const { id } = await ada.me();
  // Like Duplicate in a tab's menu, this gives the new tab a copy of the session storage.
  const [tab] = await Promise.all([
    ada.page.waitForEvent('popup'),
    ada.page.evaluate(() => void window.open(location.href)),
  ]);
  const twin = await world.adopt(tab);
  await expect(twin.page.getByLabel('Name')).toHaveValue('Ada');
  await twin.enter('Twin');

  await twin.seesOthers().toMatchObject([{ id, name: 'Ada', status: 'online' }]);
  await ada.seesOthers().toMatchObject([{ name: 'Twin', status: 'online' }]);
  expect(await ada.state()).toMatchObject({ connection: 'online', me: { id } });
});

test.describe('in a world for one', () => {
  test.use({ serverOptions: { maxPlayers: 1 } });

  test('a second player is told why they cannot join, and can try again', async ({ world }) => {
    const first = await world.bot('First');
    const ada = await world.open();
    await ada.button('Enter').click();
    await expect(ada.page.getByRole('heading', { name: 'This world is full' })).toBeVisible();
    expect((await ada.state()).connection).toBe('closed');

    first.leave();
    await ada.button('Back').click();
    await ada.enter('Ada');
  });
});
