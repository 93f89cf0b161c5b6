/** Small models, built in code. */
import { joinGlb, paddingAfter } from './glb.ts';

const COMPONENT_TYPES = { Int8Array: 5120, Uint8Array: 5121, Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const BOX_FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

/** A GLB of one box, whose base is centred on the origin. Each size or colour gives another file. */
export function boxGlb(size = [1, 1, 1], colour = [0.9, 0.4, 0.1]): Buffer {
  const model = new TestModel(box(size));
  model.json.materials[0].pbrMetallicRoughness.baseColorFactor = [...colour, 1];
  return model.glb();
}

/** `base` is the centre of its underside. */
export function box([width, height, depth] = [1, 1, 1], base = [0, 0, 0]) {
  const corner = (bits) => [
    base[0] + ((bits & 1) - 0.5) * width,
    base[1] + ((bits >> 1) & 1) * height,
    base[2] + ((bits >> 2) - 0.5) * depth,
  ];
  return {
    positions: [0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner),
    indices: BOX_FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]),
  };
}

/** One node for each shape. Change `json` freely before asking for the files. */
export class TestModel {
  binary = Buffer.alloc(0);
  json = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [] }],
    nodes: [],
    meshes: [],
    materials: [{ pbrMetallicRoughness: { metallicFactor: 0 } }],
    accessors: [],
    bufferViews: [],
  };

  constructor(...shapes) {
    for (const shape of shapes) this.addShape(shape);
  }

  addShape({ positions, indices }) {
    const POSITION = this.addAccessor(Float32Array.from(positions), 'VEC3');
    const primitive = { attributes: { POSITION }, material: 0 };
    if (indices) primitive.indices = this.addAccessor(Uint32Array.from(indices), 'SCALAR');
    const mesh = this.json.meshes.push({ primitives: [primitive] }) - 1;
    this.json.scenes[0].nodes.push(this.json.nodes.push({ mesh }) - 1);
  }

  addAccessor(values, type) {
    const width = WIDTHS[type];
    const min = Array(width).fill(Infinity);
    const max = Array(width).fill(-Infinity);
    values.forEach((value, index) => {
      if (value < min[index % width]) min[index % width] = value;
      if (value > max[index % width]) max[index % width] = value;
    });
    const bufferView = this.addView(new Uint8Array(values.buffer));
    const componentType = COMPONENT_TYPES[values.constructor.name];
    return this.json.accessors.push({ bufferView, componentType, type, count: values.length / width, min, max }) - 1;
  }

  addView(bytes) {
    const view = { buffer: 0, byteOffset: this.binary.length, byteLength: bytes.length };
    this.binary = Buffer.concat([this.binary, bytes, Buffer.alloc(paddingAfter(bytes.length))]);
    return this.json.bufferViews.push(view) - 1;
  }

  /** Paints the model with an image, given as its bytes or as a URI. */
  addTexture(image) {
    this.json.images = [typeof image === 'string' ? { uri: image } : { bufferView: this.addView(image) }];
    this.json.textures = [{ source: 0 }];
    this.json.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 };
    return this;
  }

  glb(): Buffer {
    return joinGlb({ buffers: [{ byteLength: this.binary.length }], ...this.json }, this.binary);
  }

  /** The text of a .gltf whose buffer, `binary`, is at `uri`. */
  gltf(uri = `data:application/octet-stream;base64,${this.binary.toString('base64')}`): Buffer {
    return Buffer.from(JSON.stringify({ buffers: [{ uri, byteLength: this.binary.length }], ...this.json }, null, 2));
  }
}
