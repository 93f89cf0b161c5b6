/** Tells the model among some files by its content, whatever its name. */
import { isUtf8 } from 'node:buffer';
import { Denial, quote } from '@wingyard/game';
import { asBuffer, isGlb, splitGlb } from './glb.ts';
import { damaged, type Gltf, parseGltf } from './gltf.ts';

export interface UploadFile {
  name: string;
  bytes: Uint8Array;
}

const SNIFFED_BYTES = 4096;
const MAX_NAMED_FILES = 5;
const MODEL_NAME = /\.(glb|gltf|vrm)$/i;
const OTHER_FORMATS = [
  { format: 'an FBX', name: /\.fbx$/i, content: /^(Kaydara FBX|; FBX)/ },
  { format: 'a Blender', name: /\.blend$/i, content: /^BLENDER/ },
  { format: 'an STL', name: /\.stl$/i, content: /^solid\b.*\s+facet\b/ },
  { format: 'a PLY', name: /\.ply$/i, content: /^ply\s+format\b/ },
  { format: 'a COLLADA', name: /\.dae$/i, content: /<COLLADA\b/ },
  { format: 'a USD', name: /\.usd[acz]?$/i, content: /^(PXR-USDC|#usda)/ },
  { format: 'an OBJ', name: /\.obj$/i, content: /^(v +-?[\d.]|mtllib )/m },
];

export function findModel(files: UploadFile[]): UploadFile {
  const models = files.filter(({ bytes }) => isGlb(bytes) || isGltfText(bytes));
  const [model] = models;
  if (!model) throw whyNoModel(files);
  if (models.length === 1) return model;
  const names = listNames(models.map(({ name }) => name));
  throw new Denial('invalid', `The upload holds ${models.length} models: ${names}. Upload one at a time.`);
}

/** `binary` is a GLB's own buffer. */
export function openModel(bytes: Uint8Array): { json: Gltf; binary: Uint8Array | undefined } {
  const { json, binary } = isGlb(bytes) ? splitGlb(bytes) : { json: bytes, binary: undefined };
  const parsed = readJson(json);
  if (parsed === undefined) throw damaged('its JSON is not valid');
  return { json: parseGltf(parsed), binary };
}

export function listNames(names: string[]): string {
  const listed = names.slice(0, MAX_NAMED_FILES).map((name) => quote(name));
  const more = names.length - listed.length;
  return listed.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function isGltfText(bytes: Uint8Array): boolean {
  if (!opensLikeJson(bytes)) return false;
  return (readJson(bytes) as Partial<Gltf> | undefined)?.asset?.version !== undefined;
}

function opensLikeJson(bytes: Uint8Array): boolean {
  return /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*\{/.test(opening(bytes));
}

function opening(bytes: Uint8Array): string {
  return asBuffer(bytes).toString('latin1', 0, SNIFFED_BYTES);
}

function readJson(bytes: Uint8Array): unknown {
  try {
    // Some exporters pad with zeros in place of spaces.
    return JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll('\0', ''));
  } catch {
    return undefined;
  }
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return isUtf8(bytes) || bytes[0] === 0xef ? 'utf-8' : 'windows-1252';
}

function whyNoModel(files: UploadFile[]): Denial {
  const named = files.filter(({ name }) => MODEL_NAME.test(name));
  const suspects = named.length > 0 ? named : files;
  for (const { name, bytes } of suspects) {
    const other = OTHER_FORMATS.find((known) => known.name.test(name) || known.content.test(opening(bytes)));
    if (other) return new Denial('invalid', `${subject(name)} is ${other.format} file. Export it as GLB.`);
  }
  const file = named[0] ?? (files.length === 1 ? files[0] : undefined);
  if (!file) return new Denial('invalid', 'The upload holds no GLB, glTF or VRM model.');
  return new Denial('invalid', `${subject(file.name)} ${faultOf(file.bytes)}.`);
}

function faultOf(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'is empty';
  if (opensLikeJson(bytes) && readJson(bytes) === undefined) return 'is cut off, or is not valid JSON';
  return 'is not a GLB, glTF or VRM model';
}

function subject(name: string): string {
  return name === '' ? 'The file' : quote(name);
}
