/** Checks a model's images, and scales down the large ones. Every header is read before any pixel. */
import { Denial, quote } from '@wingyard/game';
import sharp from 'sharp';
import { asBuffer } from './glb.ts';
import { damaged, type Gltf, itemAt, meshoptOf } from './gltf.ts';
import { dropLevels, readKtx2 } from './ktx2.ts';
import { checkCount, MODEL_LIMITS, type UploadLimits } from './upload-limits.ts';

const LOSSY_QUALITY = 90;
const SIGNATURE_BYTES = 12;
/** Nothing else reaches the decoder, which also knows formats that can name other files, such as SVG. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavif/s,
  gif: /^GIF8/,
  ktx2: /^\xabKTX 20\xbb/,
};

type Format = keyof typeof SIGNATURES;

interface Texture {
  /** How a message names it. */
  label: string;
  view: number;
  bytes: Uint8Array;
  format: Format;
  width: number;
  height: number;
}

sharp.cache(false);
sharp.concurrency(1);

/** Replaces the bytes in `views` of each image that is too large, and gives each image its true media type. */
export async function fitTextures(json: Gltf, views: Uint8Array[], limits: UploadLimits): Promise<void> {
  const textures = await listTextures(json, views, limits.maxTexturePx, limits.textureSizePx);
  for (const texture of textures) {
    for (const image of json.images ?? []) {
      if (image.bufferView === texture.view) image.mimeType = `image/${texture.format}`;
    }
    if (longerSide(texture) <= limits.textureSizePx) continue;
    views[texture.view] = await unlessDamaged(texture.label, () => scaleDown(texture, limits.textureSizePx));
  }
}

/** For a stored model, whose images must already fit. */
export async function checkTextures(json: Gltf, views: Uint8Array[], { textureSizePx }: UploadLimits): Promise<void> {
  for (const { label, bytes, format } of await listTextures(json, views, textureSizePx, textureSizePx)) {
    if (format !== 'ktx2') await unlessDamaged(label, () => decode(bytes).raw().toBuffer());
  }
}

async function listTextures(json: Gltf, views: Uint8Array[], maxPx: number, fittedPx: number): Promise<Texture[]> {
  const images = json.images ?? [];
  checkCount('The model has', images.length, MODEL_LIMITS.images, 'images');
  const drawn = drawnImages(json);
  const textures = new Map<number, Texture>();
  let pixels = 0;
  for (const [index, { name, bufferView: view }] of images.entries()) {
    const label = `image ${index}${typeof name === 'string' && name !== '' ? ` (${quote(name)})` : ''}`;
    if (view === undefined) throw damaged(`${label} has no data`);
    if (meshoptOf(itemAt(json.bufferViews, view, 'buffer view'))) throw damaged(`${label} is packed as a mesh`);
    const bytes = itemAt(views, view, 'buffer view');
    const format = formatOf(bytes);
    if (!format && !drawn.has(index)) continue;
    if (!format) throw new Denial('invalid', `The model's ${label} is not a PNG, JPEG, WebP or KTX2. Save it as one.`);
    const { width, height } = await unlessDamaged(label, async () =>
      format === 'ktx2' ? readKtx2(bytes) : decode(bytes).metadata(),
    );
    const texture = { label, view, bytes, format, width, height };
    checkCount(`The model's texture in ${label} has a side of`, longerSide(texture), maxPx, 'px');
    pixels += Math.floor(width * height * Math.min(1, fittedPx / longerSide(texture)) ** 2);
    textures.set(view, texture);
  }
  checkCount("The model's textures have", pixels, MODEL_LIMITS.texturePixels, 'pixels');
  return [...textures.values()];
}

/** Others, such as a DDS for one game engine, are only carried along. */
function drawnImages({ textures = [] }: Gltf): Set<number | undefined> {
  const sources = textures.flatMap(({ source, extensions }) => [
    source,
    extensions?.KHR_texture_basisu?.source,
    extensions?.EXT_texture_webp?.source,
    extensions?.EXT_texture_avif?.source,
  ]);
  return new Set(sources);
}

async function scaleDown(texture: Texture, sizePx: number): Promise<Uint8Array> {
  const { label, bytes, format } = texture;
  if (format !== 'ktx2') {
    const smaller = decode(bytes).resize(sizePx, sizePx, { fit: 'inside' });
    // Asking for a quality would give a PNG a palette.
    return smaller.toFormat(format, format === 'png' ? {} : { quality: LOSSY_QUALITY }).toBuffer();
  }
  const surplus = Math.ceil(Math.log2(longerSide(texture) / sizePx));
  if (surplus < readKtx2(bytes).levels.length) return dropLevels(bytes, surplus);
  const advice = 'Encode it with mipmaps, or smaller.';
  throw new Denial('limit', `The model's ${label} is a KTX2 with no level within the limit of ${sizePx} px. ${advice}`);
}

function decode(bytes: Uint8Array) {
  // glTF has viewers ignore colour profiles.
  return sharp(bytes, { limitInputPixels: false, failOn: 'truncated', ignoreIcc: true });
}

function formatOf(bytes: Uint8Array): Format | undefined {
  const opening = asBuffer(bytes).toString('latin1', 0, SIGNATURE_BYTES);
  return (Object.keys(SIGNATURES) as Format[]).find((format) => SIGNATURES[format].test(opening));
}

function longerSide({ width, height }: Texture): number {
  return Math.max(width, height);
}

async function unlessDamaged<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Denial ? error : damaged(`${label} is cut off or cannot be decoded`);
  }
}
