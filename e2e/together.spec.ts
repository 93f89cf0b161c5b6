import { distance } from './support/player.ts';
import { expect, test } from './support/world.ts';

const OPEN_GROUND = { x: 160, y: 260 };

test.use({ paints: true, serverOptions: { start: 'island' } });

test('a player on keys and a player on touch see each other move, with the right animation', async ({ world }) => {
  const ada = await world.join('Ada');
  const sockets = [];
  const bo = await world.open({
    device: 'phone',
    prepare: async (page) => page.on('websocket', (socket) => sockets.push(socket)),
  });
  const spawn = (await ada.me()).position;

  await test.step('the welcome screen sees nobody, and is not seen', async () => {
    await expect(bo.page.getByRole('progressbar')).toBeHidden();
    await bo.frames(5);
    expect(await bo.state()).toMatchObject({ connection: 'welcome', me: null, players: [] });
    expect(sockets).toEqual([]);
    expect((await ada.state()).players).toEqual([]);
  });

  await bo.enter('Bo');
  await ada.seesOthers().toMatchObject([{ name: 'Bo', visible: true, animation: 'idle', status: 'online' }]);

  await test.step('keys', async () => {
    const { keyboard } = ada.page;
    await keyboard.down('KeyW');
    await bo.seesOthers().toMatchObject([{ name: 'Ada', animation: 'walk' }]);
    await keyboard.down('ShiftLeft');
    await bo.seesOthers().toMatchObject([{ animation: 'run' }]);
    await bo.sees(({ players }) => players[0].position[2] - spawn[2]).toBeGreaterThan(3);
    await keyboard.up('KeyW');
    await keyboard.up('ShiftLeft');
    await bo.seesOthers().toMatchObject([{ animation: 'idle' }]);
    await expect(bo.page.locator('.name-tag', { hasText: 'Ada' })).toBeVisible();
    await bo.catchesAnimation('jump', 'Ada', () => keyboard.press('Space'));
    await bo.catchesAnimation('wave', 'Ada', () => keyboard.press('KeyG'));
  });

  await test.step('touch', async () => {
    const { fingers } = bo;
    await fingers.tap(OPEN_GROUND);
    await ada.seesOthers().toMatchObject([{ animation: 'walk' }]);
    await fingers.doubleTap(OPEN_GROUND);
    await ada.seesOthers().toMatchObject([{ animation: 'run' }]);
    await ada.sees(({ players }) => players[0].position[2] - spawn[2]).toBeGreaterThan(3);
    await fingers.tap(OPEN_GROUND);
    await ada.seesOthers().toMatchObject([{ animation: 'idle' }]);
    await ada.catchesAnimation('jump', 'Bo', () => fingers.drag(OPEN_GROUND, 4, -90));
    const wave = await bo.centreOf(bo.button('Wave'));
    await ada.catchesAnimation('wave', 'Bo', () => fingers.tap(wave));
  });

  await test.step('each draws the other where they are', async () => {
    const [adaAt, boAt] = await Promise.all([ada.restingPlace(), bo.restingPlace()]);
    await bo.sees(({ players }) => distance(players[0].position, adaAt)).toBeLessThan(0.05);
    await ada.sees(({ players }) => distance(players[0].position, boAt)).toBeLessThan(0.05);
  });

  await test.step('Leave frees the place at once, and Enter works again', async () => {
    await bo.leave();
    await expect(bo.page.getByLabel('Name')).toHaveValue('Bo');
    expect(await bo.state()).toMatchObject({ connection: 'welcome', me: null, players: [] });
    await ada.seesOthers().toMatchObject([{ name: 'Bo', status: 'ghost' }]);
    await bo.enter('Bo again');
    await ada.seesOthers().toMatchObject([{ name: 'Bo again', status: 'online' }]);
  });
});

test('the state has its documented shape, and names in any script stay text', async ({ world }) => {
  const name = '<img src=x>"李" مرحبا🦊';
  const ada = await world.join(name, { path: '/w/main' });
  const bot = await world.bot(name);
  const [x, y, z] = (await ada.me()).position;
  await bot.walkTo([x + 1, z + 3]);

  await expect(ada.page.locator('.name-tag')).toBeVisible();
  await expect(ada.page.locator('.name-tag')).toHaveText(name);
  await ada.seesOthers().toMatchObject([{ animation: 'idle' }]);
  const number = expect.any(Number);
  const drawn = { id: number, position: [number, expect.closeTo(y, 1), number], animation: 'idle', vehicle: null };
  const state = await ada.state();
  expect(state).toEqual({
    connection: 'online',
    mode: 'play',
    me: { ...drawn, yaw: 0 },
    players: [{ ...drawn, name, visible: true, opacity: 1, status: 'online' }],
    vehicles: expect.any(Array),
    props: [],
    objects: number,
    build: null,
    render: { frame: number, calls: number, triangles: number },
  });
  const triple = [number, number, number];
  const parked = { id: number, position: triple, rotation: triple, scale: 1, driver: null };
  expect(state.vehicles.map(({ kind }) => kind).sort()).toEqual(['car', 'car', 'plane', 'plane', 'plane']);
  for (const { kind, screen, ...vehicle } of state.vehicles) {
    expect(vehicle).toEqual(parked);
    expect(screen).toEqual(screen && [number, number]);
  }
  expect(state.render.triangles).toBeGreaterThan(1000);

  await ada.button('Menu').click();
  await expect(ada.page.getByRole('list', { name: 'Players' }).locator('bdi')).toHaveText([name, name]);
  await expect(ada.page.locator('img')).toHaveCount(0);
});
