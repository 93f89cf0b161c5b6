import { expect, onTestFinished, test, vi } from 'vitest';
import { ModelPacks } from './model-packs.ts';

test('a pack is fetched once for all its models, and again only after a failure', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetch.mockRestore());
  fetch.mockResolvedValueOnce(new Response('', { status: 503 })).mockResolvedValueOnce(new Response('wallroof'));
  const packs = new ModelPacks();
  const textAt = async (address) => new TextDecoder().decode(await packs.bytesAt(address));

  expect(packs.bytesAt('/fox.glb')).toBeNull();
  await expect(textAt('/kit.bin#0-4')).rejects.toThrow('503');
  expect(await Promise.all([textAt('/kit.bin#0-4'), textAt('/kit.bin#4-8')])).toEqual(['wall', 'roof']);
  expect(fetch.mock.calls).toEqual([['/kit.bin'], ['/kit.bin']]);
});
