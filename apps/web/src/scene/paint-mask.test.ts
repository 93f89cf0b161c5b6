import { KIT, MARKINGS } from '@wingyard/art/catalog';
import { expect, test, vi } from 'vitest';
import { drawablesOf } from './drawable.ts';
import { ModelLibrary } from './model-library.ts';
import { loadModel } from './models.fixture.ts';
import { ObjectShape } from './object-shape.ts';

/** A marking has no paint. */
const PAINTED = KIT.filter(({ id }) => !MARKINGS.some((marking) => marking.id === id));

const vertexCount = (parts) => parts.reduce((sum, { geometry }) => sum + geometry.attributes.position.count, 0);

test('each piece is one draw call, and one more if it glows, with only its paint marked for tinting', async () => {
  const library = new ModelLibrary(new Map(KIT.map(({ id }) => [`kit/${id}.glb`, `kit/${id}.glb`])));
  library.loader.loadAsync = loadModel;
  await vi.waitUntil(() => KIT.filter(({ id }) => !library.piece(id)).length === 0, { timeout: 30_000 });
  const glowing = [];
  for (const { id } of PAINTED) {
    const model = library.piece(id);
    const named = (name) => drawablesOf(model.scene).filter(({ material }) => material.name === name);
    const [painted, ...others] = new ObjectShape(id, model).parts;
    const marks = painted.drawable.geometry.attributes.isPaint.array;
    expect(marks.filter(Boolean), id).toHaveLength(vertexCount(named('paint')));
    expect(others, id).toHaveLength(named('glow').length);
    glowing.push(...others);
  }
  expect(glowing.length).toBeGreaterThan(0);
  for (const { material, takesTint } of glowing) expect([material.emissive.r > 0.5, takesTint]).toEqual([true, false]);
});
