import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { generateIsland, memoryStore, newWorld, Worlds, worldRoom } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { createHost } from '@wingyard/net';
import { acceptWebSockets, zlibCompress } from '@wingyard/net/node';
import { destination, pino, stdTimeFunctions } from 'pino';
import { allowsOrigin, isLoopback } from './http/access.ts';
import { createApp } from './http/app.ts';
import { unreadableRequest } from './http/errors.ts';
import { linkTo, listen, stopListening } from './http/listen.ts';
import { loadPageFiles } from './http/page-files.ts';
import { MAIN_WORLD, SOCKET_PATH } from './routes.ts';
import type { RunningServer } from './settings/server-options.ts';
import type { Settings } from './settings/settings.ts';

// The bundle sits beside the built page. Run from source, this file is further from it.
const BUILT_PAGE = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/web' : './web', import.meta.url);

/** Wires the store, the rooms, HTTP and the sockets together, and resolves once players can join. */
export async function serve(settings: Settings, pageFolder = fileURLToPath(BUILT_PAGE)): Promise<RunningServer> {
  const log = pino({ level: settings.logLevel, base: undefined, timestamp: stdTimeFunctions.isoTime }, destination(2));
  const page = await loadPageFiles(pageFolder);
  const store = memoryStore();
  await store.createWorld(MAIN_WORLD, newWorld(generateIsland()));
  const worlds = worldRoom({
    worlds: new Worlds({ store }),
    loadPhysics,
    maxPlayers: settings.maxPlayers,
    onPresence: ({ change, ...who }) => log.info(who, `A player ${change}`),
  });
  const host = createHost({
    rooms: [worlds],
    holdMs: settings.holdSeconds * 1000,
    compress: zlibCompress,
    onError: (error) => log.error({ err: error }, 'A world failed'),
  });

  const server = createServer();
  const address = await listen(server, settings.host, settings.port);
  const exposure = { loopback: isLoopback(address.address), publicUrl: settings.publicUrl };
  const sockets = acceptWebSockets(server, host, {
    path: SOCKET_PATH,
    maxPerAddress: settings.maxPerAddress,
    allowOrigin: (origin, request) => allowsOrigin(exposure, origin, request.headers.host),
  });
  const playersIn = (world: string) => host.rooms.find((room) => room.name === world)?.players ?? 0;
  const app = createApp({ store, page, exposure, log, playersIn });
  // A program that embeds the server keeps its own Request and Response.
  server.on(
    'request',
    getRequestListener(app.fetch, { overrideGlobalObjects: false, errorHandler: unreadableRequest }),
  );
  server.on('error', (error) => log.error({ err: error }, 'The listener failed'));

  async function stop(): Promise<void> {
    host.close();
    sockets.close();
    await stopListening(server);
    log.info('Stopped');
  }

  let stopping: Promise<void> | undefined;
  log.info({ host: address.address, port: address.port, publicUrl: settings.publicUrl }, 'Listening');
  return { url: linkTo(address), port: address.port, close: () => (stopping ??= stop()) };
}
