import { checkSize, encodingOf, MAX_JSON_BYTES, notText } from './archive-files.ts';

const LINE_BREAK = /[\r\n]/;

/** The lines of a file that are not blank. Only one is held at a time, and none may pass `MAX_JSON_BYTES`. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  let line = '';
  for await (const text of decoded(chunks, name)) {
    for (const [index, piece] of text.split(LINE_BREAK).entries()) {
      if (index > 0) {
        if (line) yield line;
        line = '';
      }
      line += line ? piece : piece.trimStart();
      checkSize(`A line of ${name}`, line.length, MAX_JSON_BYTES);
    }
  }
  if (line) yield line;
}

async function* decoded(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  function decode(chunk: Uint8Array, stream: boolean): string {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    try {
      return decoder.decode(chunk, { stream });
    } catch {
      throw notText(name);
    }
  }
  for await (const chunk of chunks) yield decode(chunk, true);
  yield decode(new Uint8Array(), false);
}
