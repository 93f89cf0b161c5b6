import { Builder } from './support/builder.ts';
import { distance, type Player } from './support/player.ts';
import { pyramidGlb } from './support/tiny-glb.ts';
import { expect, OWNER_TOKEN, test, type World } from './support/world.ts';

const MAIN = '/api/worlds/main';
const POLL = { intervals: [50] };
const PYRAMID = { name: 'pyramid.glb', mimeType: 'model/gltf-binary', buffer: pyramidGlb() };

/** The store's side of a test: the objects that were not there at its start, and points relative to the spawn. */
async function site(world: World) {
  const { position: spawn } = (await world.api('GET', MAIN)).spawn;
  const old = new Set((await world.api('GET', `${MAIN}/objects`)).map(({ id }) => id));
  const built = async () => (await world.api('GET', `${MAIN}/objects`)).filter(({ id }) => !old.has(id));
  return {
    oldCount: old.size,
    built,
    stores: () => expect.poll(built, POLL),
    at: (x: number, y: number, z: number) => [spawn[0] + x, spawn[1] + y, spawn[2] + z],
  };
}

type Site = Awaited<ReturnType<typeof site>>;

/** Leaves one block, selected and stretched upward, 6 m ahead of the spawn point. */
async function placeMoveScaleAndUndo(builder: Builder, { at, built, stores }: Site) {
  await builder.press('Add');
  await builder.press('Block');
  await builder.tap(await builder.screenOf(at(2, 0, 6)));
  await stores().toMatchObject([{ asset: 'block', position: at(2, 0, 6), scale: [1, 1, 1] }]);
  await builder.press('Done');
  await builder.saved();

  await builder.tap(await builder.screenOf(at(2, 0.5, 6)));
  await builder.hold(await builder.screenOf(at(2, 0, 6)), await builder.screenOf(at(0, 0, 6)));
  await builder.player.sees(({ build }) => build?.selection[0].position).toEqual(at(0, 0, 6));
  expect(await built()).toMatchObject([{ position: at(2, 0, 6) }]);
  await builder.release();
  await stores().toMatchObject([{ position: at(0, 0, 6) }]);

  await builder.press('Scale');
  await builder.player.frames(1);
  await builder.pull('y', 1.6);
  await expect.poll(async () => (await built())[0].scale[1], POLL).toBeGreaterThanOrEqual(1.5);
  const [{ scale }] = await built();
  expect([scale[0], scale[1] % 0.25, scale[2]]).toEqual([1, 0, 1]);
  await builder.press('Undo');
  await stores().toMatchObject([{ position: at(0, 0, 6), scale: [1, 1, 1] }]);
  await builder.press('Redo');
  await stores().toMatchObject([{ scale }]);
}

/** Leaves the pyramid selected, at its real size. */
async function uploadAndPlace(builder: Builder, { at, stores }: Site) {
  await builder.press('Add');
  const chooser = builder.player.page.waitForEvent('filechooser');
  await builder.press('Upload');
  await (await chooser).setFiles(PYRAMID);
  await builder.player.sees(({ build }) => build?.placing).toMatch(/^[\da-f]{64}$/);
  await builder.tap(await builder.screenOf(at(3, 0, 12)));
  await stores().toContainEqual(expect.objectContaining({ position: at(3, 0, 12), scale: [0.25, 0.25, 0.25] }));
  await builder.press('Done');
  await builder.saved();
  await builder.tap(await builder.screenOf(at(3, 0.8, 12)));
  await builder.press('Details');
  await builder.press('Real size');
  await stores().toContainEqual(expect.objectContaining({ position: at(3, 0, 12), scale: [1, 1, 1] }));
}

function alertOf(player: Player) {
  return player.page.locator('.build-notice').getByRole('alert');
}

test('a builder works by mouse, alone with the world, and a second page sees the edits', async ({ world }) => {
  const place = await site(world);
  const { at, built, stores, oldCount } = place;
  const guest = await world.join('Guest', { query: 'edit' });
  await expect(alertOf(guest)).toContainText('You are a visitor');
  await expect(guest.button('Build')).toHaveCount(0);
  // Every pixel of a second page is drawn in software too.
  await guest.page.setViewportSize({ width: 120, height: 80 });
  const ada = await world.join('Ada', { key: OWNER_TOKEN });
  await ada.seesOthers().toMatchObject([{ name: 'Guest', visible: true }]);
  await expect(ada.button('Build')).toBeVisible();
  await ada.page.keyboard.press('KeyB');
  const builder = await new Builder(ada, 'mouse').ready();
  expect((await ada.state()).players).toMatchObject([{ visible: false }]);
  await expect(ada.page.locator('.name-tag')).toHaveCount(0);

  await placeMoveScaleAndUndo(builder, place);
  await guest.sees(({ objects }) => objects).toBe(oldCount + 1);

  // Typed numbers make it a wall across the guest's way. Keys in a field are not shortcuts.
  await builder.press('Details');
  await builder.type('Scale X', 'broad');
  await expect(alertOf(ada)).toContainText('"broad" is not a number');
  await builder.press('Dismiss');
  await ada.page.getByLabel('Scale X').focus();
  await ada.page.keyboard.press('Backspace');
  await ada.page.keyboard.type('20,5\n');
  await stores().toMatchObject([{ scale: [20.5, expect.any(Number), 1] }]);
  await guest.page.keyboard.down('KeyW');
  await guest.sees(({ me }) => me?.position[2]).toBeCloseTo(at(0, 0, 6 - 0.5 - 0.35)[2], 1);
  await guest.frames(4);
  await guest.page.keyboard.up('KeyW');
  const stopped = await guest.restingPlace();
  expect(stopped[2]).toBeLessThan(at(0, 0, 5.5)[2]);

  await builder.press('Play');
  await ada.sees(({ mode, players }) => [mode, players[0].visible]).toEqual(['play', true]);
  await ada.sees(({ players }) => distance(players[0].position, stopped)).toBeLessThan(0.2);
  await expect(ada.page.locator('.name-tag')).toHaveCount(1);
  await expect(ada.button('Build')).not.toBeFocused();

  // Undo reaches back past a spell of playing.
  await builder.press('Build');
  await builder.ready();
  await guest.page.close();
  await ada.page.keyboard.press('Control+KeyZ');
  await stores().toMatchObject([{ scale: [1, expect.any(Number), 1] }]);

  await ada.page.keyboard.down('Shift');
  await builder.drag(await builder.screenOf(at(1, 0, 4)), await builder.screenOf(at(-1.5, 1.5, 7.5)));
  await ada.page.keyboard.up('Shift');
  await ada.page.keyboard.press('ArrowUp');
  await stores().toMatchObject([{ position: at(0, 0, 6.5) }]);
  await ada.page.keyboard.press('Control+KeyD');
  await stores().toHaveLength(2);
  await builder.saved();
  await ada.page.keyboard.press('Delete');
  await stores().toMatchObject([{ position: at(0, 0, 6.5) }]);

  await uploadAndPlace(builder, place);
  expect(await built()).toHaveLength(2);
});

test('a builder works by touch, through a cancelled drag and a lost link, until the key is revoked', async ({
  world,
}) => {
  world.tolerate(/WebSocket|Failed to load resource/);
  const place = await site(world);
  const { at, built } = place;
  const { id: linkId, key } = await world.api('POST', `${MAIN}/links`, { label: 'Bo' });
  const link = await world.link();
  const walker = await world.bot('Walker');
  const bo = await world.join('Bo', { device: 'phone', key, link, query: 'edit' });
  const builder = await new Builder(bo, 'touch').ready();
  const start = (await bo.me()).position;

  await placeMoveScaleAndUndo(builder, place);
  await builder.press('Move');
  await builder.hold(await builder.screenOf(at(0, 0, 6)), await builder.screenOf(at(-2, 0, 6)));
  await bo.sees(({ build }) => build?.selection[0].position).toEqual(at(-2, 0, 6));
  await bo.fingers.cancel();
  await bo.sees(({ build }) => build?.selection[0].position).toEqual(at(0, 0, 6));

  link.cut();
  await bo.sees(({ connection }) => connection).toBe('reconnecting');
  await builder.press('Duplicate');
  await expect(bo.page.getByText('Offline: 1 to save')).toBeVisible();
  const [status, banner] = await Promise.all(
    ['.save-state', '.banner'].map((part) => bo.page.locator(part).boundingBox()),
  );
  expect(banner.y).toBeGreaterThanOrEqual(status.y + status.height);
  link.mend();
  await builder.saved();
  expect(await built()).toHaveLength(2);

  const [x, , z] = at(-0.5, 0, 5.5 - 0.35);
  await walker.walkTo([x, z - 2], { run: true, withinMetres: 0.3 });
  const blocked = walker.walkTo([x, z + 5]).catch(() => 'blocked');
  await uploadAndPlace(builder, place);
  expect(await blocked).toBe('blocked');
  expect(walker.state().me.position[2]).toBeCloseTo(z, 1);
  await builder.press('Close');

  const before = (await builder.state()).camera;
  await bo.fingers.press({ x: 130, y: 130 }, 0);
  await bo.fingers.press({ x: 190, y: 130 }, 1);
  await bo.fingers.moveBy(-30, 0, 1);
  await bo.fingers.lift(1);
  await bo.fingers.lift(0);
  const after = (await builder.state()).camera;
  expect(distance(after.position, after.focus)).toBeGreaterThan(1.5 * distance(before.position, before.focus));
  expect((await bo.me()).position).toEqual(start);
  expect((await bo.state()).players).toMatchObject([{ name: 'Walker', visible: false }]);

  await world.api('DELETE', `${MAIN}/links/${linkId}`);
  await bo.sees(({ mode }) => mode).toBe('play');
  await expect(alertOf(bo)).toContainText('no longer build');
  expect(await built()).toHaveLength(3);
  await bo
    .seesOthers()
    .toMatchObject([{ visible: true, position: [expect.anything(), expect.anything(), expect.closeTo(z, 1)] }]);
});
