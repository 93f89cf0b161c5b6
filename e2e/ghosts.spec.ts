import { distance } from './support/player.ts';
import { expect, OWNER_TOKEN, test } from './support/world.ts';

test.use({ paints: true });

test('a player who leaves is a faint ghost, across a restart, until they return to its place', async ({ world }) => {
  world.tolerate(/WebSocket connection|ERR_CONNECTION/);
  const ghostOf = (name) => ({ name, status: 'ghost', visible: true, opacity: 0.1 });
  const ada = await world.join('Ada', { key: OWNER_TOKEN });
  const spawn = (await ada.me()).position;
  const bo = await world.bot('Bo', 'pilot');
  const twin = await world.bot('Twin', 'pilot');

  await test.step('one ghost is left, and a living player with the same avatar stays opaque', async () => {
    await Promise.all([bo.walkTo([spawn[0] + 2, spawn[2] + 4]), ada.page.keyboard.down('KeyW')]);
    await ada.sees(({ me }) => distance(me.position, spawn)).toBeGreaterThan(3);
    await ada.page.keyboard.up('KeyW');
    const position = await ada.settled(() => bo.state().me.position);
    bo.leave();
    await ada.seesOthers().toMatchObject([{ name: 'Twin', status: 'online', opacity: 1 }, ghostOf('Bo')]);
    expect(distance((await ada.state()).players[1].position, position)).toBeLessThan(0.5);
    twin.leave();
    await ada.seesOthers().toMatchObject([ghostOf('Bo'), ghostOf('Twin')]);
  });

  await test.step('build mode hides ghosts', async () => {
    await ada.button('Build').click();
    await ada
      .sees(({ mode, players }) => [mode, ...players.map(({ visible }) => visible)])
      .toEqual(['build', false, false]);
    await ada.button('Play').click();
    await ada.seesOthers().toMatchObject([ghostOf('Bo'), ghostOf('Twin')]);
  });

  await test.step('after a restart they are there again, but for the one whose player is back at its place', async () => {
    const position = await ada.restingPlace();
    await ada.leave();
    await world.stopServer();
    await world.startServer();
    await ada.frames(2);
    expect(await ada.state()).toMatchObject({ connection: 'welcome', players: [] });
    await ada.enter('Ada');
    await ada
      .sees(({ players }) => players.toSorted((a, b) => a.name.localeCompare(b.name)))
      .toMatchObject([ghostOf('Bo'), ghostOf('Twin')]);
    expect(distance((await ada.me()).position, position)).toBeLessThan(0.1);
  });
});
