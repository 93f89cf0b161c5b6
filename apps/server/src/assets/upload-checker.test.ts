import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { decodeCollisionMesh } from '@wingyard/game';
import sharp from 'sharp';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { verdict } from './in-process.fixture.ts';
import { box, boxGlb, TestModel } from './model.fixture.ts';
import { UploadChecker } from './upload-checker.ts';

const BOX = [{ name: 'box.glb', bytes: boxGlb([1, 2, 3]) }];
const PATIENCE = { timeout: 60_000 };
const checker = new UploadChecker({ maxUploadBytes: 100_000, maxTriangles: 20 }, { maxQueuedJobs: 3 });
afterAll(() => checker.close());

function isRunning(id) {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

test('a checked model passes verify with the same facts, and its clips are cut to fit an asset', async () => {
  const model = new TestModel(box([1, 2, 3]));
  model.json.animations = Array.from({ length: 70 }, (_, at) => ({ name: at ? '🦊'.repeat(90) : undefined }));
  const { facts, glb, collisionMesh } = await checker.check([{ name: '', bytes: model.glb() }]);
  expect(facts).toMatchObject({ triangles: 12, size: [1, 2, 3], format: 'glb' });
  expect(facts.animations).toEqual(['animation_0', ...Array(63).fill('🦊'.repeat(80))]);
  expect(decodeCollisionMesh(collisionMesh).triangles).toHaveLength(36);
  expect(await checker.verify(glb)).toEqual(facts);
});

test('verify refuses what check would have refused or rewritten', async () => {
  const wide = await sharp({ create: { width: 2049, height: 1, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const verify = (glb) => verdict(checker.verify(glb));
  expect(await verify(new TestModel(box(), box()).glb())).toMatch(/^limit: .* 24 triangles/);
  expect(await verify(new TestModel(box()).addTexture(wide).glb())).toMatch(/^limit: .* 2,049 px/);
  expect(await verify(new TestModel(box()).addTexture('a.png').glb())).toMatch(/^invalid: .* not self-contained/);
  expect(await verify(new TestModel(box()).gltf())).toMatch(/^invalid: .* not a GLB/);
  expect(await verify(Buffer.alloc(100_001))).toMatch(/^limit: .* limit is 0.1 MB/);
});

test('an empty upload and a large one are refused', async () => {
  expect(await verdict(checker.check([]))).toBe('invalid: The upload is empty.');
  const large = checker.check([...BOX, { name: 'more', bytes: Buffer.alloc(100_000) }]);
  expect(await verdict(large)).toBe('limit: The upload is 0.11 MB, and the limit is 0.1 MB.');
});

test('a full queue turns the next upload away, and those that wait get their own results', async () => {
  const jobs = [1, 2, 3, 4].map((side) => checker.check([{ name: '', bytes: boxGlb([side, 1, 1]) }]));
  expect(await verdict(jobs.pop())).toMatch(/^busy: /);
  expect((await Promise.all(jobs)).map(({ facts }) => facts.size[0])).toEqual([1, 2, 3]);
});

test('a check that hangs is stopped at the time limit, and a crash is told; the next upload works', async () => {
  await checker.check(BOX);
  const frozen = checker.processId;
  process.kill(frozen, 'SIGSTOP');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const hung = verdict(checker.check(BOX));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await hung).toMatch(/^limit: .* limit of 60 s/);
  expect(isRunning(frozen)).toBe(false);

  const crashed = verdict(checker.check(BOX));
  const next = verdict(checker.check(BOX));
  await vi.advanceTimersByTimeAsync(0);
  process.kill(checker.processId, 'SIGKILL');
  expect(await crashed).toMatch(/^invalid: .* crashed \(SIGKILL\)/);
  expect(await next).toBe('accepted');

  await vi.advanceTimersByTimeAsync(20_000);
  expect(checker.processId).toBeUndefined();
});

test('memory outside the heap counts against the cap', async () => {
  const capped = new UploadChecker({}, { maxMemoryBytes: 300_000_000 });
  onTestFinished(() => capped.close());
  expect(await verdict(capped.check(BOX))).toBe('accepted');
  // One small buffer view, copied out as 240 MB of accessors.
  const model = new TestModel(box());
  const copied = model.json.accessors[model.addAccessor(new Float32Array(250_000).fill(1), 'SCALAR')];
  model.json.accessors.push(...Array(239).fill(copied));
  model.addShape({ positions: new Float32Array(9 * 100_000).map((_, at) => at % 1013) });
  expect(await verdict(capped.check([{ name: '', bytes: model.glb() }]))).toMatch(/^limit: .* 300 MB of memory/);
});

test('closing refuses what waits, and leaves no process', async () => {
  const closing = new UploadChecker();
  const jobs = [verdict(closing.check(BOX)), verdict(closing.check(BOX))];
  await Promise.resolve();
  const id = closing.processId;
  expect(isRunning(id)).toBe(true);
  await closing.close();
  expect(await Promise.all(jobs)).toEqual(Array(2).fill('busy: The server is stopping. Try again in a moment.'));
  expect(isRunning(id)).toBe(false);
});

test('a watched process that is busy for ever ends when its parent is killed', async () => {
  const watchdog = JSON.stringify(new URL('./watchdog.ts', import.meta.url));
  const busy = `import(${watchdog}).then(async ({ startWatchdog }) => {
    await startWatchdog(Infinity, process.ppid);
    require('node:fs').writeSync(1, String(process.pid));
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  })`;
  const starter = `require('node:child_process').spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;
  const parent = spawn(process.execPath, ['-e', starter, '--', '--import=tsx', '-e', busy]);
  onTestFinished(() => void parent.kill('SIGKILL'));
  const id = Number(await once(parent.stdout, 'data'));
  onTestFinished(() => void (parent.stdout.readableEnded || process.kill(id, 'SIGKILL')));
  parent.kill('SIGKILL');
  // The two share this pipe, so it ends only once both have.
  await expect.poll(() => parent.stdout.readableEnded, PATIENCE).toBe(true);
});
