/** The real command, on a new island in a folder of its own. */
import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Edit, EditResult } from '@wingyard/game';
import { ServerProcess } from './server-process.ts';

export const OWNER_KEY = 'owner-of-the-benchmark';
const RAISED_LIMITS = ['--max-players=10000', '--max-per-address=10000', '--max-pads=1000'];

/** `command` is that of `bundleWithServer`, and the data goes when its folder does. */
export async function startWingyard(
  command: string,
  flags = RAISED_LIMITS,
  nodeFlags: string[] = [],
): Promise<ServerProcess> {
  const data = mkdtempSync(join(dirname(command), 'data-'));
  return ServerProcess.start([
    ...nodeFlags,
    command,
    '--port=0',
    `--data=${data}`,
    `--owner-token=${OWNER_KEY}`,
    ...flags,
  ]);
}

export function socketUrlOf({ url }: ServerProcess): string {
  return `${url.replace('http', 'ws')}/socket`;
}

export async function editAsOwner({ url }: ServerProcess, edit: Edit): Promise<EditResult> {
  const headers = { Authorization: `Bearer ${OWNER_KEY}`, Connection: 'close' };
  const response = await fetch(`${url}/api/worlds/main/edits`, { method: 'POST', headers, body: JSON.stringify(edit) });
  const answer = await response.text();
  if (!response.ok) throw new Error(`An edit was refused: ${answer}`);
  return JSON.parse(answer);
}
