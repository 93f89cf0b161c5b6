import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createHost } from '@wingyard/net';
import { acceptWebSockets } from '@wingyard/net/node';
import sirv from 'sirv';
import { arenaRooms } from './src/rules.ts';

const { PORT = '3000', HOST = '127.0.0.1', ROUND_SECONDS = '60' } = process.env;

const server = createServer(sirv(fileURLToPath(new URL('dist', import.meta.url))));
acceptWebSockets(server, createHost({ rooms: [arenaRooms({ roundSeconds: Number(ROUND_SECONDS) })] }));

server.listen(Number(PORT), HOST, () => {
  console.log(`Gem Dash is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
});
