import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Denial } from '@wingyard/game';
import { exportWorld } from '../../archive/export-world.ts';
import { readArchive } from '../../archive/read-archive.ts';
import type { AppParts } from '../app-parts.ts';
import { bodyChunks } from '../body.ts';
import { attachment } from '../file-names.ts';
import { type App, callerOf, type Exchange, inWorld, resource, WORLD_PATH } from '../resource.ts';
import { Turns } from '../turns.ts';

export function addArchiveRoutes(app: App, parts: AppParts): void {
  const { worlds, log, playersIn } = parts;
  const importing = new Turns('imports', { atOnce: 1, waiting: 7 });
  const exporting = new Turns('exports', { atOnce: 2, waiting: 14 });

  /** A name that is given is checked before the body is read. */
  async function importWorld(c: Exchange, folder: string): Promise<string> {
    const receive = () => receiveArchive(c, join(folder, 'world.zip'), parts);
    const chosenName = c.req.query('as');
    if (chosenName) return worlds.create(callerOf(c), chosenName, async () => (await receive()).world);
    const { name, world } = await receive();
    return worlds.create(callerOf(c), name, () => world);
  }

  resource(app, '/api/imports', {
    async POST(c) {
      await worlds.requireOwner(callerOf(c));
      const name = await importing.run(() => inTempFolder((folder) => importWorld(c, folder)));
      log.info({ world: name }, 'A world was imported');
      return c.json({ name, players: playersIn(name) }, 201);
    },
  });

  resource(app, `${WORLD_PATH}/export`, {
    GET: inWorld(worlds, async (c, { permissions, layout: { name } }, caller) => {
      await permissions.require('owner', caller);
      c.header('Content-Type', 'application/zip');
      if (c.req.method === 'HEAD') return c.body(null);
      await exporting.takeUntilSent(c);
      const zip = await exportWorld(worlds.context.store, name);
      const headers = { ...Object.fromEntries(c.body(null).headers), 'content-disposition': attachment(`${name}.zip`) };
      // Node's own pipe breaks the connection on a failure, so that half a zip never looks like a whole one.
      await pipeline(zip, c.env.outgoing.writeHead(200, headers)).catch((error) => {
        if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') log.error({ err: error, world: name }, 'An export failed');
      });
      return RESPONSE_ALREADY_SENT;
    }),
  });
}

/** A zip is read from its end, so the body goes to a temporary file first. */
async function receiveArchive(c: Exchange, file: string, { limits, checker }: AppParts) {
  const body = bodyChunks(c, { bytes: limits.maxImportBytes, of: 'The import', flag: '--max-import-mb' });
  await pipeline(body, createWriteStream(file)).catch(explainFullDisk);
  return readArchive(file, { limits, maxUnpackedBytes: limits.maxImportBytes, checker });
}

async function inTempFolder<Result>(task: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'wingyard-import-')).catch(explainFullDisk);
  try {
    return await task(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function explainFullDisk(error: NodeJS.ErrnoException): never {
  const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(error.code ?? '');
  throw isFull ? new Denial('storage', "The server's temporary folder has no room for this import.") : error;
}
