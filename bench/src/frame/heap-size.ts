import type { CDPSession } from '@playwright/test';

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  /** Each node's fields, one after another. */
  nodes: number[];
}

export interface HeapSize {
  /** The page's own objects, arrays, strings and functions. */
  heapKb: number;
  /** The engine goes on optimizing for minutes. */
  codeKb: number;
  /** Binary buffers, WebAssembly, and the browser's own records, such as its lists of slow frames and of requests. */
  nativeKb: number;
}

/** All that a page can still reach. */
export async function heapSize(session: CDPSession): Promise<HeapSize> {
  const { snapshot, nodes } = await takeSnapshot(session);
  const fields = snapshot.meta.node_fields;
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const kinds = snapshot.meta.node_types[0].map((type) => (type === 'code' || type === 'native' ? type : 'heap'));
  const bytes = { heap: 0, code: 0, native: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    bytes[kinds[nodes[node + typeAt] as number] ?? 'heap'] += nodes[node + sizeAt] as number;
  }
  const inKb = (count: number) => Math.round(count / 1000);
  return { heapKb: inKb(bytes.heap), codeKb: inKb(bytes.code), nativeKb: inKb(bytes.native) };
}

async function takeSnapshot(session: CDPSession): Promise<Snapshot> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  return JSON.parse(chunks.join(''));
}
