import { checkModel } from './check-model.ts';
import { splitGlb } from './glb.ts';
import { DEFAULT_UPLOAD_LIMITS } from './upload-limits.ts';
import { uploadSource } from './upload-source.ts';

/** The child process's checks without the process, on one file's bytes or on `{ name: bytes }`. */
export async function check(given, limits = {}) {
  const named = given instanceof Uint8Array ? { '': given } : given;
  const files = Object.entries(named).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const all = { ...DEFAULT_UPLOAD_LIMITS, ...limits };
  return checkModel(await uploadSource(files, all), all);
}

/** Settles with the Denial's kind and message as one line, or with "accepted". */
export function verdict(work) {
  return work.then(
    () => 'accepted',
    (error) => `${error.kind}: ${error.message}`,
  );
}

export function unpack(glb) {
  const { json: text, binary } = splitGlb(glb);
  const json = JSON.parse(Buffer.from(text).toString());
  function view(index) {
    const { byteOffset, byteLength } = json.bufferViews[index];
    return Buffer.from(binary.subarray(byteOffset, byteOffset + byteLength));
  }
  return { json, binary, view, image: (index) => view(json.images[index].bufferView) };
}
