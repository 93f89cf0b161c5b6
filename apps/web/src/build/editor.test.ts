import { MAX_EDIT_OBJECTS } from '@wingyard/game';
import { expect, test } from 'vitest';
import { objectAt } from './build.fixture.ts';
import { Editor } from './editor.ts';
import { moved } from './logic/transform.ts';
import { MAX_UNSAVED, Saver } from './saver.ts';

const east = (metres) => (objects) => moved(objects, [metres, 0, 0]);
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** An editor with every object selected, in a world that answers only when the test says so. */
function editing(count = 2) {
  const objects = new Map(
    Array.from({ length: count }, (_, index) => [`${index}`, objectAt(`${index}`, [index, 0, 0])]),
  );
  const requests = [];
  const told = [];
  const ask = (request) => new Promise((resolve, reject) => requests.push({ request, resolve, reject }));
  const world = { objects, objectsRevision: 1, assets: new Map(), assetsRevision: 0, props: new Map() };
  const view = { ...world, edit: ask, undo: ask };
  const tell = (text) => told.push(text);
  const editor = new Editor(view, new Saver(view, tell), tell);
  const store = (id, object) => {
    if (object) objects.set(id, object);
    else objects.delete(id);
    view.objectsRevision++;
    editor.refresh();
  };
  editor.select([...objects.keys()]);
  const drawnAt = () => editor.selected.value.map(({ position }) => position[0]);
  return { editor, requests, told, store, drawnAt };
}

test('a drag is one edit, shown until it is refused', async () => {
  const { editor, requests, told, drawnAt } = editing();
  editor.dragTo(east(1));
  editor.dragTo(east(3));
  await settle();
  expect(requests).toEqual([]);
  editor.finishDrag();
  await settle();
  expect(requests).toHaveLength(1);
  expect(drawnAt()).toEqual([3, 4]);

  requests[0].reject(new Error('The disk is full.'));
  await settle();
  expect(drawnAt()).toEqual([0, 1]);
  expect(told).toEqual(['The disk is full.']);
  expect(editor.saver.hasFailed.value).toBe(true);
});

test('a drag keeps another builder’s tint, and leaves out what they delete', async () => {
  const { editor, requests, told, store } = editing();
  editor.dragTo(east(2));
  store('0', objectAt('0', [0, 0, 0], { tint: '#ff0000' }));
  store('1', null);
  editor.dragTo(east(3));
  expect(editor.selected.value).toMatchObject([{ id: '0', position: [3, 0, 0], tint: '#ff0000' }]);
  editor.finishDrag();
  await settle();
  expect(requests[0].request).toEqual({ update: [{ id: '0', position: [3, 0, 0] }] });
  expect(told).toEqual([expect.stringContaining('Another builder deleted')]);
});

test('while the link is down, edits build on each other, up to a limit', () => {
  const { editor, told, drawnAt } = editing(1);
  for (let count = 0; count <= MAX_UNSAVED; count++) editor.change(east(1));
  expect(drawnAt()).toEqual([MAX_UNSAVED]);
  expect(told).toEqual([expect.stringContaining(`${MAX_UNSAVED} edits are waiting`)]);
});

test('an undo says what it left alone', async () => {
  const { editor, requests, told } = editing();
  editor.change(east(1));
  void editor.saver.undo();
  await settle();
  requests[0].resolve({ edit: 7, ids: ['0', '1'], skipped: 0 });
  await settle();
  expect(requests[1].request).toBe(7);
  requests[1].resolve({ edit: 9, ids: ['0'], skipped: 1 });
  await settle();
  expect(told).toEqual(['One thing was left alone, because another builder has changed it since.']);
  expect(editor.saver.canRedo.value).toBe(true);
});

test('no more can be selected than one edit takes', () => {
  const { editor, told } = editing(MAX_EDIT_OBJECTS + 5);
  expect(editor.selected.value).toHaveLength(MAX_EDIT_OBJECTS);
  expect(told).toEqual([expect.stringContaining('5 were left out')]);
  editor.toggle('0');
  editor.toggle(`${MAX_EDIT_OBJECTS}`);
  expect(editor.selected.value.at(0).id).toBe('1');
  expect(editor.selected.value.at(-1).id).toBe(`${MAX_EDIT_OBJECTS}`);
});
