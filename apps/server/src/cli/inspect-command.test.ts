import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { box, TestModel } from '../assets/model.fixture.ts';
import { wingyard } from './command.fixture.ts';

const folder = mkdtempSync(join(tmpdir(), 'wingyard-'));
afterAll(() => rmSync(folder, { recursive: true }));

const LONG_NAME = 'Walk'.repeat(30);
const model = new TestModel(box([1, 2, 3]));
model.json.animations = [{ name: LONG_NAME }];
writeFileSync(join(folder, 'box.gltf'), model.gltf('box.bin'));
writeFileSync(join(folder, 'box.bin'), model.binary);
writeFileSync(join(folder, 'lonely.gltf'), model.gltf('gone.bin'));

test('inspect prints the facts of a model with a side file', async () => {
  const { code, stdout } = await wingyard(['inspect', join(folder, 'box.gltf'), '--json']).ended;
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ triangles: 12, size: [1, 2, 3], animations: [LONG_NAME] });
});

test('a refusal is one line that names the cause', async () => {
  const { code, stdout, stderr } = await wingyard(['inspect', join(folder, 'lonely.gltf')]).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^wingyard: The model is missing "gone.bin".*\n$/);
});
