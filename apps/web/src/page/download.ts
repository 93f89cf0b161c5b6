export const STALL_LIMIT_MS = 30_000;

/** Fetches a file whose size is known. That size is passed in, since a compressed response does not give it. */
export async function download(
  url: string,
  bytes: number,
  onProgress: (received: number) => void,
): Promise<Uint8Array> {
  const stall = new AbortController();
  const giveUp = () => stall.abort(new Error(`Nothing arrived for ${STALL_LIMIT_MS / 1000} seconds.`));
  let timer = setTimeout(giveUp, STALL_LIMIT_MS);
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered with status ${response.status}.`);
    return await readExactly(response.body, bytes, (received) => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_LIMIT_MS);
      onProgress(received);
    });
  } catch (cause) {
    throw cause instanceof TypeError ? new Error('The server could not be reached.', { cause }) : cause;
  } finally {
    clearTimeout(timer);
  }
}

async function readExactly(
  body: ReadableStream<Uint8Array>,
  bytes: number,
  onProgress: (received: number) => void,
): Promise<Uint8Array> {
  const file = new Uint8Array(bytes);
  const reader = body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received + part.value.length > bytes) throw new Error(`The file is longer than the expected ${bytes} bytes.`);
    file.set(part.value, received);
    received += part.value.length;
    onProgress(received);
  }
  if (received < bytes) throw new Error(`The file ended after ${received} of ${bytes} bytes.`);
  return file;
}
