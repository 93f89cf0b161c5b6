/** The runs on a real server. They are bundled with it, at the same rates. */
import { setTimeout as sleep } from 'node:timers/promises';
import { generateIsland, joinWorld, SEND_HZ } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';
import { webSocket } from '@wingyard/net/node';
import { seededRandom } from '@wingyard/net/testing';
import { counted } from '../load/counted.ts';
import { type Pattern, Population } from '../load/population.ts';
import { roam } from '../load/roam.ts';
import type { ServerProcess } from '../load/server-process.ts';
import { noTraffic, type Window, watch } from '../load/window.ts';
import { socketUrlOf, startWingyard } from '../load/wingyard-server.ts';

/** For the last to join to get going, and the compiler to finish. */
const SETTLE_MS = 6000;
const CROWD = 100;
/** The most that a WebSocket frame of this size has before its payload. */
const FRAME_HEAD_BYTES = 4;

export interface Row extends Window {
  players: number;
  onlineShare: number;
  seatedShare: number;
  movingShare: number;
  meanInView: number;
}

async function withBots<Result>(
  command: string,
  pattern: Pattern,
  run: (bots: Population, server: ServerProcess) => Promise<Result>,
) {
  const server = await startWingyard(command);
  const bots = new Population(server, pattern);
  try {
    return await run(bots, server);
  } finally {
    bots.leave();
    await server.stop();
  }
}

/** One server, whose bots grow to each size that `next` gives, until it gives null. */
export function growSpread(
  command: string,
  next: (rows: Row[]) => { players: number; seconds: number } | null,
): Promise<Row[]> {
  return withBots(command, 'spread', async (bots, server) => {
    const rows: Row[] = [];
    for (let stage = next(rows); stage; stage = next(rows)) {
      const { players, seconds } = stage;
      console.error(`Measuring ${players} players at ${SEND_HZ} snapshots a second...`);
      await bots.growTo(players);
      await sleep(SETTLE_MS);
      const window = await watch(server, bots.traffic, SEND_HZ, seconds);
      const { onlineShare, seatedShare, meanInView } = bots;
      rows.push({ players, ...window, onlineShare, seatedShare, meanInView, movingShare: await bots.movingShare() });
    }
    return rows;
  });
}

/** What reaches one player who predicts, and runs about among the rest of a crowd. */
export function crowdBytes(command: string, seconds: number) {
  return withBots(command, 'crowd', async (bots, server) => {
    console.error(`Measuring one of ${CROWD} in a crowd...`);
    const island = generateIsland();
    const physics = await loadPhysics();
    await bots.growTo(CROWD - 1);
    const traffic = noTraffic();
    const profile = { name: 'Player', avatar: 'fox', secret: 'player' };
    const view = joinWorld({
      connect: counted(webSocket(socketUrlOf(server)), traffic),
      world: 'main',
      profile,
      physics,
    });
    const walk = roam(island, island.spawn.position, seededRandom(CROWD));
    const frames = setInterval(() => view.update(() => walk(view.me?.position ?? island.spawn.position)), 1000 / 60);
    await sleep(SETTLE_MS);
    const { bytesDown, messagesDown } = (await watch(server, traffic, SEND_HZ, seconds)).perSecond;
    const othersInView = [...view.players.values()].filter(({ inView }) => inView).length;
    clearInterval(frames);
    view.leave();
    return {
      othersInView,
      bytesPerSecond: bytesDown + FRAME_HEAD_BYTES * messagesDown,
      messagesPerSecond: messagesDown,
    };
  });
}
