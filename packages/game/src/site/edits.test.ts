import { describe, expect, test } from 'vitest';
import { parseJson } from './parse.ts';
import { flatWorld, OWNER, siteScene } from './site.fixture.ts';

const block = { asset: 'block', position: [0, 0, 0] };

describe('a bad edit is refused whole, by name', () => {
  test.each([
    [{ position: [0, null, 0] }, '"place[1].position[1]" must be a finite number from -4096 to 4096, not null'],
    [{ position: [0, Number.NaN, 0] }, 'not NaN'],
    [{ position: parseJson('It', '\uFEFF[1e999, 0, 0]') }, 'not Infinity'],
    [{ position: ['1', 0, 0] }, 'not "1"'],
    [{ position: [0, 0, 0, 0] }, 'must be three numbers, as [x, y, z], not a list of 4'],
    [{ position: undefined }, 'lacks "place[1].position"'],
    [{ rotation: [Number.NEGATIVE_INFINITY, 0, 0] }, 'rotation[0]'],
    [{ scale: [1, 0, 1] }, 'scale[1]" must be a finite number above 0, not 0'],
    [{ scale: [1, 1, -1] }, 'not -1'],
    [{ scale: [1e-9, 1, 1] }, 'scale must be from 0.001 to 4096'],
    [{ asset: 'car', scale: [1, 2, 1] }, 'the same on every axis, from 0.5 to 4'],
    [{ asset: 'toString' }, 'There is no asset "toString"'],
    [{ asset: 'made-up-car' }, 'There is no asset'],
    [{ tint: 'red' }, 'a colour such as'],
    [{ collision: 'box' }, 'one of mesh, hull, none'],
    [{ colour: 1 }, 'unknown field, "place[1].colour"'],
  ])('%j', async (fault, message) => {
    const { edits, store } = await siteScene();
    await expect(edits.apply(OWNER, { place: [block, { ...block, ...fault }] })).rejects.toThrow(message);
    expect(await store.loadWorld('main')).toMatchObject({ objects: [], revision: 0 });
  });

  test.each([
    [[], 'The edit must be a JSON object, not a list of 0.'],
    [null, 'must be a JSON object, not null'],
    [{ remove: ['nothing'] }, 'There is no object "nothing"'],
    [{ place: Array(201).fill(block) }, 'at most 200 objects'],
    [{ spawn: { position: [200, 0, 0], yaw: 0 } }, 'The spawn point must be within 128 m'],
  ])('%#', async (edit, message) => {
    await expect((await siteScene()).edits.apply(OWNER, edit)).rejects.toThrow(message);
  });

  test('that names one object twice', async () => {
    const { edits, put } = await siteScene();
    const { id } = await put(OWNER);
    await expect(edits.apply(OWNER, { update: [{ id }], remove: [id] })).rejects.toThrow('only once');
  });
});

test('limits on objects and pads hold against edits made at once, and against an undo', async () => {
  const { edits, put, layout } = await siteScene({ maxObjects: 3, maxPads: 1 });
  const { id } = await put(OWNER, { asset: 'car' });
  await expect(put(OWNER, { asset: 'plane' })).rejects.toThrow('at most 1 vehicle pads');
  const { edit } = await edits.apply(OWNER, { remove: [id] });
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => put(OWNER)));
  expect(outcomes.at(-1).reason).toMatchObject({ kind: 'limit', message: 'A world can hold at most 3 objects.' });
  await expect(edits.undo(OWNER, edit)).rejects.toThrow('at most 3 objects');
  expect(layout.objects.size).toBe(3);
});

test('a queue that is full refuses more', async () => {
  const { put } = await siteScene();
  const outcomes = await Promise.allSettled(Array.from({ length: 1030 }, () => put(OWNER)));
  expect(outcomes.at(-1).reason.kind).toBe('busy');
  expect(outcomes[1000].status).toBe('fulfilled');
});

test('two builders change different things about one object, and an edit that changes nothing is not kept', async () => {
  const { edits, put, move, layout, ada, bo } = await siteScene();
  const { id } = await put(ada);
  await Promise.all([move(ada, id, 5), edits.apply(bo, { update: [{ id, tint: '#123456' }] })]);
  expect(layout.objects.get(id)).toMatchObject({ position: [5, 0, 0], tint: '#123456' });
  expect([await move(bo, id, 5), layout.revision]).toEqual([null, 3]);
});

describe('undo', () => {
  test('goes back step by step, and undoing an undo redoes it', async () => {
    const { edits, put, move, xOf, ada } = await siteScene();
    const placed = await put(ada);
    const moved = await move(ada, placed.id, 5);
    const first = await edits.undo(ada, moved);
    expect(xOf(placed.id)).toBe(0);
    const second = await edits.undo(ada, placed.edit);
    expect(xOf(placed.id)).toBeUndefined();
    await edits.undo(ada, second.edit);
    await edits.undo(ada, first.edit);
    expect(xOf(placed.id)).toBe(5);
  });

  test('leaves alone what somebody else has changed since, and takes back the rest', async () => {
    const { edits, move, xOf, layout, ada, bo } = await siteScene();
    const spawn = { position: [1, 2, 3], yaw: 0 };
    const { edit, objects } = await edits.apply(ada, { place: [block, block], spawn });
    await move(bo, objects[0].id, 7);
    await edits.apply(bo, { spawn: { ...spawn, yaw: 1 } });
    expect(await edits.undo(ada, edit)).toMatchObject({ skipped: 2 });
    expect([...objects.map(({ id }) => xOf(id)), layout.spawn.yaw]).toEqual([7, undefined, 1]);
  });

  test("is for one's own edits, unless one is the owner", async () => {
    const { edits, put, xOf, ada, bo } = await siteScene();
    const { edit, id } = await put(ada);
    await expect(edits.undo(bo, edit)).rejects.toMatchObject({ kind: 'forbidden' });
    await expect(edits.undo(ada, 2)).rejects.toThrow('There is no edit 2');
    await edits.undo(OWNER, edit);
    expect(xOf(id)).toBeUndefined();
  });
});

test('the owner restores any moment of a long history, and can undo that', async () => {
  const { edits, put, move, xOf, layout, ada } = await siteScene();
  const { id } = await put(ada);
  for (let x = 2; x <= 450; x++) await move(ada, id, x);
  await edits.apply(ada, { remove: [id], place: [block], spawn: { position: [9, 9, 9], yaw: 0 } });
  await expect(edits.restore(ada, 3)).rejects.toMatchObject({ kind: 'forbidden' });

  await edits.restore(OWNER, 3);
  expect([xOf(id), layout.objects.size, layout.spawn.position]).toEqual([3, 1, [0, 2, 0]]);
  const { edit } = await edits.restore(OWNER, 0);
  expect(layout.objects.size).toBe(0);
  await edits.undo(OWNER, edit);
  expect(xOf(id)).toBe(3);
});

test("reverting one builder keeps the others' work", async () => {
  const { edits, put, move, xOf, ada, bo } = await siteScene();
  const [moved, deleted, taken, own] = [await put(ada), await put(ada), await put(bo), await put(bo)];
  await move(bo, moved.id, 1);
  await move(bo, moved.id, 2);
  await edits.apply(bo, { remove: [deleted.id] });
  await move(ada, taken.id, 3);
  expect(await edits.revert(OWNER, 'bo')).toMatchObject({ skipped: 1 });
  expect([moved, deleted, taken, own].map(({ id }) => xOf(id))).toEqual([0, 0, 3, undefined]);
});

test('reverting an author who made no edit is refused, but not one whose edits are taken back already', async () => {
  const { edits, put, ada } = await siteScene();
  await put(ada);
  const refusal = { kind: 'missing', message: 'No edit in this world is by the author "bo".' };
  await expect(edits.revert(OWNER, 'bo')).rejects.toMatchObject(refusal);
  await edits.revert(OWNER, 'ada');
  expect(await edits.revert(OWNER, 'ada')).toMatchObject({ edit: null });
});

test('a restore goes through all the history when the store ends its pages early', async () => {
  const { edits, store, layout, put, ada } = await siteScene();
  for (let count = 0; count < 3; count++) await put(ada);
  const readEdits = store.readEdits.bind(store);
  store.readEdits = (world, query) => readEdits(world, { ...query, limit: 1 });
  await edits.restore(OWNER, 0);
  expect(layout.objects.size).toBe(0);
});

test('history says who and when, to builders alone', async () => {
  const { edits, put, ada } = await siteScene();
  await put(ada);
  await put({ key: ada.key }, { asset: 'ramp' });
  expect(await edits.history(ada, { limit: 9 })).toMatchObject([
    { id: 2, author: { name: 'Class 5' }, asset: 'ramp' },
    { id: 1, at: 1234, author: { id: 'ada', name: 'Ada', via: 'Class 5' }, action: 'edit', placed: 1, removed: 0 },
  ]);
  await expect(edits.history({ key: '' }, { limit: 9 })).rejects.toMatchObject({ kind: 'unknown-key' });
});

test('a restore skips an object of an imported history that breaks the rules', async () => {
  const { worlds } = await siteScene();
  const before = { ...block, id: 'giant', rotation: [0, 0, 0], scale: [1e9, 1, 1] };
  const author = { id: 'owner', name: 'Owner', via: 'owner' };
  const history = [
    { id: 1, at: 0, author, action: 'edit', objects: [{ id: 'giant', before, after: null }], spawn: null },
  ];
  await worlds.create(OWNER, 'imported', () => ({ ...flatWorld(), history }));
  expect(await worlds.use('imported', ({ edits }) => edits.restore(OWNER, 0))).toMatchObject({
    edit: null,
    skipped: 1,
  });
});

test("a request that comes again is answered as before, and only the same author's same request is", async () => {
  const { edits, layout, ada, bo, put, move } = await siteScene();
  const [again, boAgain] = [ada, bo].map((caller) => ({ ...caller, requestId: 'one' }));
  const first = await put(again);
  expect([await put(again), layout.objects.size]).toEqual([first, 1]);
  await put(boAgain);
  await put(again, { tint: '#ff0000' });
  expect(layout.objects.size).toBe(3);

  const place = ['ramp', 'block'].map((asset) => ({ asset, position: [0, 0, 0] }));
  const { edit, objects } = await edits.apply(ada, { place });
  await move(bo, objects[0].id, 5);
  const undone = await edits.undo(again, edit);
  expect(undone).toMatchObject({ edit: 6, skipped: 1 });
  expect([await edits.undo(again, edit), layout.revision]).toEqual([undone, 6]);
});
