import { setTimeout as delay } from 'node:timers/promises';
import { distance } from './support/player.ts';
import { expect, test } from './support/world.ts';

const MODEL_DELAY_MS = 3000;
const OVERLAY_REFRESH_MS = 500;
const SHORTEST_FAR_TRIP_MS = 180;

test.use({ paints: true, serverOptions: { start: 'island' } });

test('avatar models that come late, while one player moves and another leaves, end in the right state', async ({
  world,
}) => {
  const held = [];
  const ada = await world.join('Ada', {
    debug: true,
    prepare: (page) => page.route('**/avatars-*.glb', (route) => held.push(route)),
  });
  const standIns = ada.debugFigure('Stand-ins');
  const [x, , z] = (await ada.me()).position;
  const walker = await world.bot('Walker', 'fox');
  const leaver = await world.bot('Leaver', 'wizard');
  await expect.poll(standIns).toBe(3);

  leaver.leave();
  const ghost = { name: 'Leaver', status: 'ghost', opacity: 0.1 };
  await Promise.all([delay(MODEL_DELAY_MS), walker.walkTo([x + 1, z + 4])]);
  walker.setControls({ forward: 1, look: 0 });
  await ada.seesOthers().toMatchObject([{ name: 'Walker', animation: 'walk', visible: true }, ghost]);
  await expect.poll(standIns).toBe(3);

  await Promise.all(held.map((route) => route.continue()));
  await expect.poll(standIns).toBe(0);
  await ada.seesOthers().toMatchObject([{ name: 'Walker', animation: 'walk', visible: true }, ghost]);
  walker.setControls({ forward: 0 });
  await ada.seesOthers().toMatchObject([{ name: 'Walker', animation: 'idle' }, ghost]);
  await ada.sees(({ players }) => distance(players[0].position, walker.state().me.position)).toBeLessThan(0.05);
  await expect(ada.page.locator('.name-tag')).toHaveText(['Walker']);
});

test('a model that fails leaves a stand-in, and players who come and go leave no GPU objects behind', async ({
  world,
}) => {
  world.tolerate(/status of 404/);
  const breakFrog = (page) => page.route('**/avatars-frog-*.glb', (route) => route.fulfill({ status: 404 }));
  const ada = await world.join('Ada', { debug: true, prepare: breakFrog });
  const gpuObjects = ada.debugFigure('GPU objects');
  await expect.poll(ada.debugFigure('Stand-ins')).toBe(0);
  await world.bot('Frog', 'frog');
  await ada.seesOthers().toMatchObject([{ name: 'Frog', visible: true }]);
  await expect.poll(ada.debugFigure('Stand-ins')).toBe(1);

  const counts = [];
  for (const names of [['A'], ['B', 'C', 'D']]) {
    const statuses = ada.sees(({ players }) => players.map(({ status }) => status).filter((each) => each === 'online'));
    const visitors = await Promise.all(names.map((name) => world.bot(name, 'pilot')));
    await statuses.toHaveLength(1 + names.length);
    await ada.frames(2);
    for (const visitor of visitors) visitor.leave();
    await statuses.toHaveLength(1);
    // The overlay is refreshed twice a second.
    await delay(OVERLAY_REFRESH_MS);
    await ada.frames(2);
    counts.push(await gpuObjects());
  }
  expect(counts[1]).toBe(counts[0]);
});

test('the debug overlay shows traffic, and switches a test link on while connected', async ({ world }) => {
  const ada = await world.join('Ada', { debug: true });
  const { id } = await ada.me();
  for (const label of ['Frame rate', 'Bytes in', 'Bytes out'])
    await expect.poll(ada.debugFigure(label)).toBeGreaterThan(0);
  for (const label of ['Input buffer', 'Corrections']) expect(await ada.debugFigure(label)()).not.toBeNaN();

  await ada.page.getByLabel('Test link').selectOption('far');
  // One slow frame can make one round trip long. Only the link makes several in a row so.
  const longTrips = new Set();
  const countLongTrips = async () => {
    const roundTripMs = await ada.debugFigure('Round trip')();
    if (roundTripMs >= SHORTEST_FAR_TRIP_MS) longTrips.add(roundTripMs);
    else longTrips.clear();
    return longTrips.size;
  };
  await expect.poll(countLongTrips, { intervals: [200] }).toBeGreaterThanOrEqual(3);
  expect(await ada.state()).toMatchObject({ connection: 'online', me: { id } });
});
