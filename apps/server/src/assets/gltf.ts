/** The parts of glTF's JSON that the checks read. All else is carried along untouched. */
import { Denial, nestsDeeperThan, quote } from '@wingyard/game';
import * as v from 'valibot';
import { MODEL_LIMITS } from './upload-limits.ts';

export const DRACO = 'KHR_draco_mesh_compression';
export const INSTANCING = 'EXT_mesh_gpu_instancing';
export const MESHOPT = 'EXT_meshopt_compression';
export const MESHOPT_NAMES = [MESHOPT, 'KHR_meshopt_compression'] as const;

const fields = v.looseObject;
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const maybeWhole = v.optional(whole);
const maybeText = v.optional(v.string());
/** `v.record` passes over keys such as `constructor`, whose values would then be read unchecked. */
const indexByName = v.pipe(
  v.custom<Record<string, number>>((names) => Object.values(names ?? {}).every((index) => v.is(whole, index))),
  v.record(v.string(), whole),
);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item));
const numbers = (count: number) => v.optional(v.pipe(v.array(v.number()), v.length(count)));

const range = { buffer: whole, byteOffset: maybeWhole, byteLength: whole };
const meshopt = v.optional(fields({ ...range, count: whole, byteStride: whole }));
const bufferView = fields({
  ...range,
  byteStride: maybeWhole,
  extensions: v.optional(fields({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt })),
});

const place = { bufferView: whole, byteOffset: maybeWhole };
const accessor = fields({
  bufferView: maybeWhole,
  byteOffset: maybeWhole,
  count: whole,
  componentType: v.picklist([5120, 5121, 5122, 5123, 5125, 5126]),
  type: v.picklist(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  sparse: v.optional(
    fields({
      count: whole,
      indices: fields({ ...place, componentType: v.picklist([5121, 5123, 5125]) }),
      values: fields(place),
    }),
  ),
});

const primitive = fields({
  attributes: indexByName,
  indices: maybeWhole,
  mode: v.optional(v.pipe(whole, v.maxValue(6))),
  extensions: v.optional(fields({ [DRACO]: v.optional(fields({ bufferView: whole, attributes: indexByName })) })),
});

const node = fields({
  children: listOf(whole),
  mesh: maybeWhole,
  skin: maybeWhole,
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: v.optional(fields({ [INSTANCING]: v.optional(fields({ attributes: indexByName })) })),
});

const imageSource = v.optional(fields({ source: maybeWhole }));
const texture = fields({
  source: maybeWhole,
  extensions: v.optional(
    fields({ KHR_texture_basisu: imageSource, EXT_texture_webp: imageSource, EXT_texture_avif: imageSource }),
  ),
});

const SCHEMA = fields({
  asset: fields({ version: v.unknown() }),
  extensionsUsed: listOf(v.string()),
  extensionsRequired: listOf(v.string()),
  extensions: v.optional(fields({})),
  buffers: listOf(fields({ uri: maybeText })),
  bufferViews: listOf(bufferView),
  accessors: listOf(accessor),
  images: listOf(fields({ uri: maybeText, bufferView: maybeWhole })),
  textures: listOf(texture),
  meshes: listOf(fields({ primitives: v.array(primitive) })),
  skins: listOf(fields({ joints: v.array(whole), inverseBindMatrices: maybeWhole })),
  nodes: listOf(node),
  scenes: listOf(fields({ nodes: listOf(whole) })),
  scene: maybeWhole,
  animations: listOf(fields({})),
});

export type Gltf = v.InferInput<typeof SCHEMA>;
export type GltfAccessor = v.InferInput<typeof accessor>;
export type GltfNode = v.InferInput<typeof node>;
export type GltfPrimitive = v.InferInput<typeof primitive>;
export type GltfView = v.InferInput<typeof bufferView>;

/** A model's JSON, with the bytes of each of its buffers that has any. */
export interface Model {
  json: Gltf;
  buffers: (Uint8Array | undefined)[];
}

/** What the page draws, or can leave out with the shape still right. */
const SUPPORTED_EXTENSIONS = [
  /^(KHR|EXT)_materials_/,
  /^(VRM$|VRMC_)/,
  /^(KHR|EXT)_meshopt_compression$/,
  /^KHR_(draco_mesh_compression|mesh_quantization|texture_basisu|texture_transform|lights_punctual)$/,
  /^EXT_(texture_webp|texture_avif|mesh_gpu_instancing)$/,
];

/** Gives back the very same object, so that its fields keep their order. */
export function parseGltf(given: unknown): Gltf {
  if (nestsDeeperThan(given, MODEL_LIMITS.jsonDepth)) {
    throw new Denial('limit', `The model's JSON is nested deeper than the limit of ${MODEL_LIMITS.jsonDepth}.`);
  }
  const version = (given as Partial<Gltf> | null)?.asset?.version;
  if (typeof version === 'object' || !/^2(\.|$)/.test(String(version))) {
    throw new Denial('invalid', `The model's glTF version is ${quote(version)}. Export it as glTF 2.0.`);
  }
  const issue = v.safeParse(SCHEMA, given, { abortEarly: true }).issues?.[0];
  if (issue) throw damaged(`${quote(v.getDotPath(issue))} is ${issue.input === undefined ? 'missing' : 'not valid'}`);
  const json = given as Gltf;
  const unknown = json.extensionsRequired?.find((name) => !SUPPORTED_EXTENSIONS.some((known) => known.test(name)));
  if (unknown === undefined) return json;
  throw new Denial('invalid', `The model needs ${quote(unknown)}, an unsupported extension. Export it without that.`);
}

export function damaged(why: string): Denial {
  return new Denial('invalid', `The model is damaged: ${why}. Export it again.`);
}

/** Follows a reference. `kind` names what the list holds. */
export function itemAt<Item>(list: readonly (Item | undefined)[] | undefined, index: number, kind: string): Item {
  const item = list?.[index];
  if (item === undefined) throw damaged(`it refers to ${kind} ${index}, which it does not have`);
  return item;
}

export function meshoptOf(view: GltfView) {
  return view.extensions?.EXT_meshopt_compression ?? view.extensions?.KHR_meshopt_compression;
}

/** A buffer view as it is stored, which may be compressed. */
export function viewBytes({ json, buffers }: Model, index: number): Uint8Array {
  const view = itemAt(json.bufferViews, index, 'buffer view');
  const { buffer, byteOffset = 0, byteLength } = meshoptOf(view) ?? view;
  const bytes = itemAt(buffers, buffer, 'the data of buffer');
  if (byteOffset + byteLength <= bytes.length) return bytes.subarray(byteOffset, byteOffset + byteLength);
  const uri = json.buffers?.[buffer]?.uri;
  const name = uri === undefined || uri.startsWith('data:') ? `buffer ${buffer}` : quote(uri);
  throw damaged(`${name} is cut off: it has ${bytes.length} bytes, and needs ${byteOffset + byteLength}`);
}
