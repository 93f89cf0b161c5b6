import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createHost, turnRoom } from '@wingyard/net';
import { acceptWebSockets } from '@wingyard/net/node';
import sirv from 'sirv';
import { game, MAX_SEATS } from './src/game.ts';
import { rules } from './src/rules.ts';

const { PORT = '3000', HOST = '127.0.0.1', TURN_SECONDS = '30' } = process.env;

const tables = turnRoom(game, {
  ...rules,
  maxSeats: MAX_SEATS,
  turnMs: Number(TURN_SECONDS) * 1000,
  readyWithinMs: 60_000,
});
const server = createServer(sirv(fileURLToPath(new URL('dist', import.meta.url))));
acceptWebSockets(server, createHost({ rooms: [tables] }));

server.listen(Number(PORT), HOST, () => {
  console.log(`Crazy Eights is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
});
