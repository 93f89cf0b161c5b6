import { seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { UndoStack } from '../replica/undo-stack.ts';
import { at, byId, OWNER, workshopScene } from './workshop.fixture.ts';

const LINKS = ['wifi', 'far', 'mobile', 'tunnel'];
const ROUNDS = 250;

/** Slow, and one write in twenty fails: half of those before it took effect, and half after. */
function makeUnreliable(scene, random) {
  const commitEdit = scene.store.commitEdit.bind(scene.store);
  scene.store.commitEdit = async (...args) => {
    await new Promise((resolve) => scene.harness.clock.after(random() * 80, resolve));
    const luck = random();
    if (luck > 0.025) await commitEdit(...args);
    if (luck < 0.05) throw new Error('The write failed.');
  };
}

function actionsOf(scene, random, acknowledged) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const spot = () => at(20 + random() * 50, random() * 50);
  const someId = ({ view }) => pick([...view.objects.keys()].slice(0, 6)) ?? 'none';
  const send = (builder, edit) => builder.stack.edit(edit).then((receipt) => acknowledged.push(receipt.edit));
  const edits = [
    (builder) => send(builder, { place: [{ asset: pick(['block', 'ramp', 'car']), position: spot() }] }),
    (builder) => send(builder, { update: [{ id: someId(builder), position: spot() }] }),
    (builder) => send(builder, { update: [{ id: someId(builder), tint: pick(['#ff0000', '#00ff00', null]) }] }),
    (builder) => send(builder, { remove: [someId(builder)], place: [{ asset: 'stairs', position: spot() }] }),
    (builder) => send(builder, { spawn: { position: spot(), yaw: random() } }),
    (builder) => builder.stack.undo(),
    (builder) => builder.stack.undo(),
    (builder) => builder.stack.redo(),
  ];
  const upsets = [
    async (builder) => builder.line.cut(),
    async (builder) => builder.line.silence(),
    () => scene.site(({ edits, layout }) => edits.restore(OWNER, Math.floor(layout.revision * (1 - random() / 4)))),
    async () => random() < 0.3 && scene.harness.restartHost(),
  ];
  return (builders) => pick(random() < 0.04 ? upsets : edits)(pick(builders));
}

/** Plays the history from an empty world, checking that each change begins where the last one ended. */
function replay(history) {
  const objects = new Map();
  for (const { id, before, after } of history.flatMap((edit) => edit.objects)) {
    expect(objects.get(id) ?? null).toEqual(before);
    if (after) objects.set(id, after);
    else objects.delete(id);
  }
  return byId(objects.values());
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'builders who edit, undo and drop out all end equal to the store: seed %i',
  async (seed) => {
    const scene = await workshopScene({ seed });
    const random = seededRandom(seed);
    const builders = [];
    for (const link of LINKS) {
      const builder = await scene.builder(link, { link, predicts: link === 'far', framesPerSecond: 10 });
      builders.push(Object.assign(builder, { stack: new UndoStack(builder.view), isBuilding: true }));
    }
    const acknowledged = [];
    const act = actionsOf(scene, random, acknowledged);
    makeUnreliable(scene, random);

    const outcomes = [];
    for (let round = 0; round < ROUNDS; round++) {
      outcomes.push(act(builders).catch((error) => expect(error.message).toMatch(/no object|not saved|session ended/)));
      await scene.harness.advanceAsync(random() * 300);
    }
    await scene.settle(Promise.all(outcomes));
    await scene.harness.advanceAsync(30_000);

    const stored = await scene.stored();
    const { spawn } = await scene.store.loadWorld('main');
    const history = (await scene.store.readEdits('main', { limit: ROUNDS })).reverse();
    for (const builder of builders) expect([scene.seenBy(builder), builder.view.spawn]).toEqual([stored, spawn]);
    expect(replay(history)).toEqual(stored);
    const kept = history.filter(({ action }) => action === 'edit').map(({ id }) => id);
    expect(kept).toEqual(expect.arrayContaining(acknowledged.filter((edit) => edit !== null)));
    expect(kept.length).toBeGreaterThan(60);
    expect(history.filter(({ action }) => action === 'undo').length).toBeGreaterThan(10);
  },
);
