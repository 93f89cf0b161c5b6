import { longestSide } from '@wingyard/game';
import { describe, expect, test } from 'vitest';
import { examineGlb } from './check-model.ts';
import { centres, placed, solidNear } from './collision/solid.fixture.ts';
import { joinGlb } from './glb.ts';
import { check, unpack, verdict } from './in-process.fixture.ts';
import { readKtx2 } from './ktx2.ts';
import { EXPECTED_FACTS, NO_SHARED_MODELS, pickedFiles } from './shared-models.fixture.ts';
import { DEFAULT_UPLOAD_LIMITS } from './upload-limits.ts';

function upload(name, limits) {
  return check(Object.fromEntries(pickedFiles(name).map((file) => [file.name, file.bytes])), limits);
}

describe.skipIf(NO_SHARED_MODELS)('public models (skipped without their folder)', () => {
  test.each(Object.entries(EXPECTED_FACTS))('%s has its known facts, and is solid where drawn', async (name, known) => {
    const model = await upload(name);
    const longest = longestSide(known);
    expect(model.facts).toMatchObject({ triangles: known.triangles, animations: known.animations });
    for (const axis of [0, 1, 2]) {
      expect(model.facts.size[axis] / longest).toBeCloseTo(known.size[axis] / longest, 4);
      expect(model.facts.min[axis] / longest).toBeCloseTo(known.min[axis] / longest, 4);
    }
    expect(unpack(model.glb).json.extensionsUsed ?? []).toEqual(known.extensionsUsed);
    expect((await check(model.glb)).facts).toEqual(model.facts);

    const points = centres((await examineGlb(model.glb, DEFAULT_UPLOAD_LIMITS)).surface.corners, 60);
    const mesh = placed(model);
    expect(points.filter((point) => !solidNear(mesh, point, longest * 0.015))).toEqual([]);
    const beside = (shift) => known.max.map((value, axis) => value + longest * (axis === 2 ? shift : 0.05));
    expect(mesh(beside(1), beside(-2), longest * 0.01)).toBe(1);

    const hull = placed(model, 'hull');
    const reachable = (point) => hull(point.with(2, point[2] + 2 * longest), point, longest * 0.015) === 1;
    expect(points.filter(reachable)).toEqual([]);
    expect(hull(beside(1), beside(-2), longest * 0.01)).toBe(1);
  });

  test('a KTX2 texture that is too large loses its largest levels', async () => {
    const texture = async (limits) => readKtx2(unpack((await upload('DerivedBlasterKtx2', limits)).glb).image(0));
    const whole = await texture();
    const small = await texture({ textureSizePx: Math.max(whole.width, whole.height) / 4 });
    expect(small).toEqual({ width: whole.width / 4, height: whole.height / 4, levels: whole.levels.slice(2) });
  });

  test('Draco data is counted as decoded, whatever its accessors say', async () => {
    const { json, binary } = unpack((await upload('SushiRoll')).glb);
    for (const { primitives } of json.meshes) for (const { indices } of primitives) json.accessors[indices].count = 3;
    expect(await verdict(check(joinGlb(json, binary), { maxTriangles: 199 }))).toMatch(/^limit: .* 200 triangles/);
  });
});
