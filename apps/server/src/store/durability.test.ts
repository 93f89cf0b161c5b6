/** The real server, killed and starved of disk. */
import { setTimeout as delay } from 'node:timers/promises';
import { inOrderOfId } from '@wingyard/game';
import { expect, test } from 'vitest';
import { format1Folder } from '../archive/archive.fixture.ts';
import { eventually, OWNER } from '../server.fixture.ts';
import { joinMain, run, serve } from './built-command.fixture.ts';
import { testStore, wholeWorld } from './store.fixture.ts';

const KILLS = 20;
const BUILDERS = 4;
const BLOCKS_AN_EDIT = 10;

const blocks = (count, tint) =>
  Array.from({ length: count }, (_, index) => ({ asset: 'block', position: [40, 2 + index, 40], tint }));

/** Each builder places a tower in a tint of its own, and removes half of its last one, until the server is gone. */
async function streamEdits(send, onAcknowledged, nextTint) {
  let remove = [];
  for (;;) {
    const asked = { tint: nextTint(), remove };
    const receipt = await send({ place: blocks(BLOCKS_AN_EDIT, asked.tint), remove });
    if (!receipt) return;
    onAcknowledged({ ...asked, ...receipt });
    remove = receipt.ids.slice(0, BLOCKS_AN_EDIT / 2);
  }
}

async function overHttp({ api }) {
  async function send(edit) {
    const answer = await api('POST', '/main/edits', edit).catch(() => null);
    if (!answer) return null;
    expect(answer).toMatchObject({ status: 200 });
    return { edit: answer.body.edit, ids: answer.body.objects.map(({ id }) => id) };
  }
  return { send, hangUp() {} };
}

async function overSocket({ url }) {
  const view = await joinMain(url, OWNER);
  const refused = (error) => (view.connection === 'closed' ? null : Promise.reject(error));
  return { send: (edit) => view.edit(edit).catch(refused), hangUp: () => view.leave() };
}

test(`kill -9 amid edits, ${KILLS} times over, loses no acknowledged edit and leaves none half applied`, async () => {
  const data = format1Folder();
  const before = await testStore(data);
  const start = await wholeWorld(before, 'main');
  await before.close();
  const acknowledged = [];
  let sent = 0;
  const nextTint = () => `#${(sent++).toString(16).padStart(6, '0')}`;

  for (let round = 0; round < KILLS; round++) {
    const server = await serve(data);
    const { send, hangUp } = await (round % 7 === 3 ? overSocket : overHttp)(server);
    const enough = acknowledged.length + 3 + (round % 5);
    let streams = null;
    await new Promise((resolve, reject) => {
      const note = (receipt) => acknowledged.push(receipt) >= enough && resolve();
      streams = Promise.all(Array.from({ length: BUILDERS }, () => streamEdits(send, note, nextTint)));
      streams.catch(reject);
    });
    // Spreads the kills over the steps of a commit. Nothing depends on how long it takes.
    await delay(round % 6);
    await server.stop('SIGKILL');
    hangUp();
    await streams;
  }

  const { history, objects } = await wholeWorld(await testStore(data), 'main');
  expect(acknowledged.length).toBeGreaterThanOrEqual(KILLS * 3);
  expect(new Set(acknowledged.map(({ edit }) => edit)).size).toBe(acknowledged.length);
  for (const { edit, ids, remove, tint } of acknowledged) {
    const stored = history[edit - 1].objects.map(({ id, after }) => [id, after?.tint]);
    expect(stored).toEqual([...ids.map((id) => [id, tint]), ...remove.map((id) => [id, undefined])]);
  }
  // Every stored edit, acknowledged or not, is whole: the objects are exactly what the history adds up to.
  const replayed = new Map(start.objects.map((object) => [object.id, object]));
  for (const edit of history.slice(start.history.length)) {
    expect(edit.objects.filter(({ after }) => after)).toHaveLength(BLOCKS_AN_EDIT);
    for (const { id, after } of edit.objects) replayed.set(id, after);
  }
  expect(objects).toEqual(inOrderOfId([...replayed.values()].filter(Boolean)));
  expect(history.map(({ id }) => id)).toEqual(history.map((_, index) => index + 1));
});

test('when the system refuses a write, the builder is told and every client shows what is stored', async () => {
  const data = format1Folder();
  const server = await serve(data, ['sh', '-c', 'ulimit -f 600 && exec "$@"', 'sh']);
  const [builder, watcher] = await Promise.all([joinMain(server.url, OWNER), joinMain(server.url)]);
  const tower = { place: blocks(100, '#00ff00') };
  const outcomes = [];
  while (outcomes.length < 20 && !(outcomes.at(-1) instanceof Error)) {
    outcomes.push(await builder.edit(tower).catch((error) => error));
  }
  const message = "The change was not saved. The server's disk is full or failing.";
  expect(outcomes.pop().message).toBe(message);
  expect(outcomes.length).toBeGreaterThan(0);
  const overHttp = await server.api('POST', '/main/edits', { place: blocks(200, '#0000ff') });
  expect(overHttp.status).toBeGreaterThanOrEqual(500);
  expect(overHttp.body).toEqual({ message });

  const { objects } = await (await testStore(data, false)).loadWorld('main');
  expect(objects).toHaveLength(3 + 100 * outcomes.length);
  for (const view of [builder, watcher]) await eventually(() => inOrderOfId(view.objects.values())).toEqual(objects);
  expect(inOrderOfId((await server.api('GET', '/main/objects')).body)).toEqual(objects);

  const second = await run(['--port=0', '--data', data]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^wingyard: Another server is .*\n$/) });
  await server.stop('SIGKILL');
  expect((await (await serve(data)).api('POST', '/main/edits', tower)).body.edit).toBe(3 + outcomes.length + 1);
});
