import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import { WORLD_STARTS, Worlds, worldRoom } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { createHost } from '@wingyard/net';
import { acceptPairing, acceptWebSockets, zlibCompress } from '@wingyard/net/node';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { UploadChecker } from './assets/upload-checker.ts';
import { allowsOrigin } from './http/access.ts';
import { answerRequests } from './http/answer-requests.ts';
import { createApp } from './http/app.ts';
import { loadPageFiles } from './http/page-files.ts';
import { openPort } from './lan/open-port.ts';
import { MAIN_WORLD, PAIRING_PATH, SOCKET_PATH } from './routes.ts';
import { parseIceServers } from './settings/ice-servers.ts';
import { limitsOf } from './settings/limits.ts';
import type { RunningServer } from './settings/server-options.ts';
import type { Settings } from './settings/settings.ts';
import { openStore, type Store } from './store/open-store.ts';
import { issueOwnerKey } from './store/owner-key.ts';
import { threadedStretch } from './stretch.ts';

// The bundle sits beside the built page. Run from source, this file is further from it.
const BUILT_PAGE = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/web' : './web', import.meta.url);

/** Opens the store and serves it. Resolves once players can join; a start that fails leaves nothing open. */
export async function serve(settings: Settings, pageFolder = fileURLToPath(BUILT_PAGE)): Promise<RunningServer> {
  const log = pino({ level: settings.logLevel, base: undefined, timestamp: stdTimeFunctions.isoTime }, destination(2));
  const store = await openStore(settings.data, { serving: true });
  let service: RunningServer | undefined;

  async function release(): Promise<void> {
    try {
      await service?.close();
    } finally {
      await store.close();
    }
  }

  try {
    const hasMain = (await store.listWorlds()).includes(MAIN_WORLD);
    if (!hasMain) await store.createWorld(MAIN_WORLD, WORLD_STARTS[settings.start]());
    service = await serveStore(store, settings, pageFolder, log);
    const { url } = service;
    // The key is shown only once, so it is issued when nothing else can fail.
    const hasOwner = settings.ownerToken !== undefined || (await store.readOwnerHash()) !== null;
    const ownerLink = hasOwner ? undefined : `${settings.publicUrl ?? url}/#key=${await issueOwnerKey(store)}`;
    let stopping: Promise<void> | undefined;
    return { ...service, ownerLink, close: () => (stopping ??= release().then(() => log.info('Stopped'))) };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Wires the rooms, HTTP and the sockets together. Closing it ends every use of the store. */
async function serveStore(store: Store, settings: Settings, pageFolder: string, log: Logger): Promise<RunningServer> {
  const page = await loadPageFiles(pageFolder);
  const port = await openPort(settings);
  const { server, exposure, whereabouts } = port;
  server.on('error', (error) => log.error({ err: error }, 'The listener failed'));

  const limits = limitsOf(settings);
  const onError = (error: unknown) => log.error({ err: error }, 'The store failed');
  const worlds = new Worlds({ store, limits, ownerToken: settings.ownerToken, onError, stretch: threadedStretch() });
  const host = hostWorlds(worlds, settings, log);
  const door = {
    maxPerAddress: settings.maxPerAddress,
    allowOrigin: (origin: string, request: IncomingMessage) => allowsOrigin(exposure, origin, request.headers.host),
  };
  const sockets = acceptWebSockets(server, host, { ...door, path: SOCKET_PATH });
  const pairing = settings.browserHosting ? acceptPairing(server, { ...door, ...pairingOptions(settings) }) : null;
  const checker = new UploadChecker(limits);
  const playersIn = (world: string) => host.rooms.find((room) => room.name === world)?.players ?? 0;
  const { browserHosting } = settings;
  const app = createApp({ worlds, checker, limits, page, exposure, browserHosting, log, playersIn });
  const requests = answerRequests(server, app);

  async function close(): Promise<void> {
    host.close();
    sockets.close();
    pairing?.close();
    await port.close();
    await worlds.close();
    await checker.close();
    await requests.settled();
  }

  log.info({ host: port.host, port: whereabouts.port, publicUrl: settings.publicUrl }, 'Listening');
  return { ...whereabouts, close };
}

function pairingOptions({ browserRelay, iceServers }: Settings) {
  return { path: PAIRING_PATH, relay: browserRelay, iceServers: iceServers ? parseIceServers(iceServers) : [] };
}

function hostWorlds(worlds: Worlds, settings: Settings, log: Logger) {
  const rooms = worldRoom({
    worlds,
    loadPhysics,
    maxPlayers: settings.maxPlayers,
    maxNameLength: settings.maxNameLength,
    maxChatLength: settings.maxChatLength,
    maxAwakeProps: settings.maxAwakeProps,
    onPresence: ({ change, ...who }) => log.info(who, `A player ${change}`),
  });
  return createHost({
    rooms: [rooms],
    holdMs: settings.holdSeconds * 1000,
    maxMessageBytes: limitsOf(settings).maxMessageBytes,
    compress: zlibCompress,
    onError: (error) => log.error({ err: error }, 'A world failed'),
  });
}
