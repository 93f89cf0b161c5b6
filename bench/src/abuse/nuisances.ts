/** Each nuisance runs against a server of its own, on which 100 bots play. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SEND_HZ, type Vec3 } from '@wingyard/game';
import { webSocket } from '@wingyard/net/node';
import { WebSocket } from 'ws';
import { EchoBot, helloOf, PONG } from '../load/echo-bot.ts';
import { Population } from '../load/population.ts';
import type { ServerProcess } from '../load/server-process.ts';
import { watch } from '../load/window.ts';
import { editAsOwner, OWNER_KEY, socketUrlOf, startWingyard } from '../load/wingyard-server.ts';
import { largeModels } from './large-model.ts';

const PLAYERS = 100;
const SECONDS = 20;
const SETTLE_MS = 4000;

/** Resolves with what became of it. `signal` aborts when its time is up. */
type Nuisance = (server: ServerProcess, signal: AbortSignal) => Promise<string>;

const secondsSince = (startMs: number) => `${((performance.now() - startMs) / 1000).toFixed(1)} s`;

/** They answer pings blindly, while a builder's large edits give the server much to send them. */
const neverReading: Nuisance = async (server) => {
  // The system's own buffers take megabytes first, so this outlasts the others.
  const signal = AbortSignal.timeout(3 * SECONDS * 1000);
  const sockets = await Promise.all(Array.from({ length: 20 }, () => openSocket(server)));
  for (const [index, socket] of sockets.entries()) {
    socket.send(helloOf(`Deaf ${index}`));
    socket.pause();
  }
  const place = Array.from({ length: 200 }, (_, index) => ({ asset: 'block', position: [index, 900, 0] as Vec3 }));
  const { objects } = await editAsOwner(server, { place });
  const startMs = performance.now();
  const dropped = async () => (await server.read())('wingyard_disconnects_total{code="slow"}');
  for (let round = 1; !signal.aborted && (await dropped()) < sockets.length; round++) {
    for (const socket of sockets) socket.send(PONG, () => {});
    await editAsOwner(server, { update: objects.map(({ id }, index) => ({ id, position: [index, 900, round] })) });
  }
  const outcome = `${await dropped()} of ${sockets.length} were dropped as slow within ${secondsSince(startMs)}.`;
  for (const socket of sockets) socket.terminate();
  return outcome;
};

const neverFinishing: Nuisance = async (server) => {
  const { port } = new URL(server.url);
  const startMs = performance.now();
  const allClosed = (sockets: NodeJS.EventEmitter[]) =>
    Promise.all(sockets.map((socket) => once(socket, 'close'))).then(() => secondsSince(startMs));
  const plain = Array.from({ length: 500 }, () => connect(Number(port), '127.0.0.1').resume());
  for (const socket of plain.slice(250)) socket.write('GET /socket HTTP/1.1\r\n');
  const silent = Array.from({ length: 500 }, () => new WebSocket(socketUrlOf(server)));
  const [http, hello] = await Promise.all([allClosed(plain), allClosed(silent)]);
  return `500 with no whole request were closed within ${http}, and 500 with no hello within ${hello}.`;
};

const joinRush: Nuisance = async (server, signal) => {
  const startMs = performance.now();
  const bots: EchoBot[] = [];
  while (bots.length < 500) {
    const due = Math.min(500, (performance.now() - startMs) / 2);
    while (bots.length < due) bots.push(new EchoBot(webSocket(socketUrlOf(server)), `Rusher ${bots.length}`));
    await sleep(10);
  }
  const askedIn = secondsSince(startMs);
  const online = () => bots.filter((bot) => bot.isOnline).length;
  while (!signal.aborted && online() < bots.length) await sleep(50);
  const outcome = `500 dialled in ${askedIn}, and ${online()} were in after ${secondsSince(startMs)}.`;
  if (!signal.aborted) await once(signal, 'abort');
  for (const bot of bots) bot.leave();
  return outcome;
};

const largestUploads: Nuisance = async ({ url }, signal) => {
  const nextModel = largeModels();
  const answers: Record<number, number> = {};
  async function keepUploading(): Promise<void> {
    while (!signal.aborted) {
      const request = {
        method: 'POST',
        headers: { Authorization: `Bearer ${OWNER_KEY}` },
        body: nextModel() as BodyInit,
      };
      const response = await fetch(`${url}/api/worlds/main/assets`, request);
      await response.arrayBuffer();
      answers[response.status] = (answers[response.status] ?? 0) + 1;
    }
  }
  await Promise.all(Array.from({ length: 6 }, keepUploading));
  return `six at a time got these answers: ${JSON.stringify(answers)}.`;
};

const NUISANCES: Record<string, Nuisance> = {
  None: async () => 'for comparison.',
  'Clients that never read': neverReading,
  'Unfinished handshakes': neverFinishing,
  '500 joins in a second': joinRush,
  'Uploads of 24 MB': largestUploads,
};

export async function measureNuisances(command: string) {
  const rows = [];
  for (const [name, nuisance] of Object.entries(NUISANCES)) {
    console.error(`Measuring: ${name}...`);
    const server = await startWingyard(command);
    const bots = new Population(server, 'spread');
    try {
      await bots.growTo(PLAYERS);
      await sleep(SETTLE_MS);
      let isOver = false;
      const watching = watch(server, bots.traffic, SEND_HZ, SECONDS, () => !isOver);
      const [{ dueTicks: ticks, lateTickShare, peakMb }, outcome] = await Promise.all([
        watching,
        nuisance(server, AbortSignal.timeout(SECONDS * 1000)).finally(() => {
          isOver = true;
        }),
      ]);
      rows.push({ name, ticks, lateTicks: Math.round(lateTickShare * ticks), peakMb, outcome });
    } finally {
      bots.leave();
      await server.stop();
    }
  }
  return rows;
}

async function openSocket(server: ServerProcess): Promise<WebSocket> {
  const socket = new WebSocket(socketUrlOf(server)).on('error', () => {});
  await once(socket, 'open');
  return socket;
}
