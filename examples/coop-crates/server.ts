/** Serves the page and pairs its players. It knows nothing of the game, which runs in the host's browser. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { acceptPairing } from '@wingyard/net/node';
import sirv from 'sirv';

const { PORT = '3000', HOST = '127.0.0.1' } = process.env;

const server = createServer(sirv(fileURLToPath(new URL('dist', import.meta.url))));
acceptPairing(server);

server.listen(Number(PORT), HOST, () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Co-op Crates is at http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${port}/`);
});
