/** Builds a world of a given size on a real server, and times what people do with it. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinWorld, MAX_EDIT_OBJECTS, type NewObject, type WorldView } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { webSocket } from '@wingyard/net/node';
import { seededRandom } from '@wingyard/net/testing';

const TOKEN = 'benchmark';
const WORLD = 'large';
const ASSETS = ['block', 'ramp', 'stairs'];
const AREA_M = 1000;
const EDITS = 200;
const JOIN_WITHIN_MS = 60_000;

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? 0;
}

async function startProcess(folder: string) {
  const execArgv = [...process.execArgv, '--expose-gc'];
  const child = fork(new URL('./server-process.ts', import.meta.url), [folder, TOKEN], { execArgv });
  const exit = once(child, 'exit');
  const failure = exit.then(() => Promise.reject(new Error('The server stopped.')));
  const answer = async () => (await Promise.race([once(child, 'message'), failure]))[0];
  const url: string = await answer();

  async function call(method: string, path: string, body?: unknown): Promise<void> {
    const init = { method, headers: { Authorization: `Bearer ${TOKEN}` }, body: JSON.stringify(body) };
    const response = await fetch(`${url}/api/worlds${path}`, init);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
  }
  function memory(): Promise<{ heapMb: number; residentMb: number }> {
    child.send('memory');
    return answer();
  }
  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await exit;
  }
  return { url, call, memory, stop };
}

/** Pieces at random over a square kilometre, with every bit of their numbers in use. */
export async function buildWorld(folder: string, objects: number): Promise<void> {
  const random = seededRandom(1);
  const piece = (_: unknown, index: number): NewObject => ({
    asset: ASSETS[index % ASSETS.length] as string,
    position: [(random() - 0.5) * AREA_M, 2, (random() - 0.5) * AREA_M],
    rotation: [0, random() * 6, 0],
    scale: [1 + random() * 3, 1 + random() * 3, 1 + random() * 3],
  });
  const server = await startProcess(folder);
  try {
    await server.call('POST', '', { name: WORLD, start: 'flat' });
    for (let placed = 0; placed < objects; placed += MAX_EDIT_OBJECTS) {
      const length = Math.min(MAX_EDIT_OBJECTS, objects - placed);
      await server.call('POST', `/${WORLD}/edits`, { place: Array.from({ length }, piece) });
    }
  } finally {
    await server.stop();
  }
}

async function millisecondsOf(task: () => Promise<unknown>): Promise<number> {
  const startedMs = performance.now();
  await task();
  return performance.now() - startedMs;
}

/** Until a predicting client holds every object, with its collision. */
async function timeJoin(url: string, views: WorldView[]): Promise<number> {
  const physics = await loadPhysics();
  const profile = { name: 'Benchmark', avatar: '', secret: `${views.length}` };
  return millisecondsOf(async () => {
    const view = joinWorld({ connect: webSocket(`${url}/socket`), world: WORLD, profile, physics });
    views.push(view);
    for (let waitedMs = 0; view.connection !== 'online'; waitedMs++) {
      if (waitedMs > JOIN_WITHIN_MS) throw new Error('A client could not join.');
      await sleep(1);
    }
  });
}

export async function measureWorld(folder: string) {
  const server = await startProcess(folder);
  const views: WorldView[] = [];
  try {
    const openMs = await timeJoin(server.url, views);
    const joinMs = await timeJoin(server.url, views);
    const joinKb = (views[1]?.stats.bytesIn ?? 0) / 1000;
    const { heapMb, residentMb } = await server.memory();
    const [id] = views[0]?.objects.keys() ?? [];
    const edits: number[] = [];
    for (let count = 0; count < EDITS; count++) {
      const moved = { position: [Math.random() * 100, 2, 0] };
      edits.push(await millisecondsOf(() => server.call('PATCH', `/${WORLD}/objects/${id}`, moved)));
    }
    return { openMs, joinMs, editMs: median(edits), joinKb, heapMb, residentMb };
  } finally {
    for (const view of views) view.leave();
    await server.stop();
  }
}
