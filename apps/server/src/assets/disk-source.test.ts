import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { zipOf } from '../zip/zip.fixture.ts';
import { diskSource } from './disk-source.ts';
import { boxGlb } from './model.fixture.ts';
import { DEFAULT_UPLOAD_LIMITS } from './upload-limits.ts';

const outer = mkdtempSync(join(tmpdir(), 'wingyard-'));
afterAll(() => rmSync(outer, { recursive: true }));
const inFolder = (name) => join(outer, 'model', name);
const open = (name, limits) => diskSource(inFolder(name), { ...DEFAULT_UPLOAD_LIMITS, ...limits });

mkdirSync(inFolder('Data'), { recursive: true });
writeFileSync(inFolder('box.glb'), boxGlb());
writeFileSync(inFolder('box.zip'), zipOf({ 'box.glb': boxGlb() }));
writeFileSync(inFolder('Data/Side.BIN'), 'inside');
writeFileSync(join(outer, 'private.bin'), 'outside');
symlinkSync(join(outer, 'private.bin'), inFolder('link.bin'));

test('side files come from inside the folder alone', async () => {
  const source = await open('box.glb');
  expect(source.sideFile('data/side.bin').toString()).toBe('inside');
  expect(source.sideFile('../private.bin')).toBeUndefined();
  expect(() => source.sideFile('link.bin')).toThrow("leaves the model's folder");
  expect((await open('box.zip')).sideFile('Data/Side.BIN')).toBeUndefined();
});

test('side files count against the size limit, and a folder is no model', async () => {
  const source = await open('box.glb', { maxUploadBytes: boxGlb().length + 5 });
  expect(() => source.sideFile('Data/Side.BIN')).toThrow('the limit is');
  await expect(open('Data')).rejects.toThrow('"Data" is not a file.');
});
