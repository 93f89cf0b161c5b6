/** Clients for the servers in peer-server.js. They only count what they are sent. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '@wingyard/net/testing';
import { WebSocket } from 'ws';
import { ServerProcess } from '../load/server-process.ts';
import { noTraffic, type Traffic, type Window, watch } from '../load/window.ts';

const PEER_SERVER = fileURLToPath(new URL('./peer-server.js', import.meta.url));
const SETTLE_MS = 2000;

interface PeerRun {
  args: (string | number)[];
  players: number;
  sendHz: number;
  seconds: number;
  open(url: string): Promise<WebSocket>;
  /** Called once in each send interval. */
  send(sockets: WebSocket[]): void;
}

async function runPeer({ args, players, sendHz, seconds, open, send }: PeerRun): Promise<Window> {
  const server = await ServerProcess.start([PEER_SERVER, ...args.map(String)]);
  const traffic = noTraffic();
  const sockets: WebSocket[] = [];
  while (sockets.length < players) {
    const socket = await open(server.url.replace('http', 'ws'));
    sockets.push(socket.on('message', () => traffic.messagesDown++).on('error', () => {}));
  }
  let dueMs = performance.now();
  const timer = setInterval(() => {
    for (; dueMs <= performance.now(); dueMs += 1000 / sendHz) send(sockets);
  }, 500 / sendHz);
  await sleep(SETTLE_MS);
  try {
    return await watch(server, traffic, sendHz, seconds);
  } finally {
    clearInterval(timer);
    for (const socket of sockets) socket.terminate();
    await server.stop();
  }
}

/** Bare `ws`, moving as many messages of the same mean size each way. */
export function socketFloor(players: number, moved: Traffic, sendHz: number, seconds: number): Promise<Window> {
  console.error(`Measuring bare ws with ${players} clients...`);
  const message = Buffer.alloc(Math.round(moved.bytesUp / moved.messagesUp));
  let owed = 0;
  return runPeer({
    ...{ players, sendHz, seconds },
    args: ['floor', sendHz, moved.messagesDown / players, Math.round(moved.bytesDown / moved.messagesDown)],
    async open(url) {
      const socket = new WebSocket(url, { perMessageDeflate: false });
      await once(socket, 'open');
      return socket;
    },
    send(sockets) {
      for (owed += moved.messagesUp / players / sendHz; owed >= 1; owed--)
        for (const socket of sockets) socket.send(message);
    },
  });
}

/** A third of the players stand still, and send nothing. `deliveredShare` is of what the others' moves should bring. */
export async function socketIoRelay(players: number, sendHz: number, seconds: number) {
  console.error(`Measuring Socket.IO with ${players} players at ${sendHz} moves a second...`);
  const movers = Math.round((players * 2) / 3);
  const random = seededRandom(1);
  const metres = () => Math.round(random() * 100_000) / 100;
  const move = () => JSON.stringify(['move', { x: metres(), y: metres(), z: metres(), yaw: 1.57, animation: 'run' }]);
  const window = await runPeer({
    ...{ players, sendHz, seconds },
    args: ['relay', sendHz],
    open: joinSocketIo,
    send(sockets) {
      for (const socket of sockets.slice(0, movers)) socket.send(`42${move()}`);
    },
  });
  return { players, ...window, deliveredShare: window.perSecond.messagesDown / (movers * (players - 1) * sendHz) };
}

/** Speaks just enough of its protocol, since its own client would parse every move and be the bottleneck. */
async function joinSocketIo(url: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
  await once(socket, 'message');
  socket.send('40');
  await once(socket, 'message');
  return socket.on('message', (data: Buffer) => data.length === 1 && socket.send('3'));
}
