export { acceptPairing } from './link/node/accept-pairing.ts';
export { acceptWebSockets } from './link/node/accept-web-sockets.ts';
export { webSocket } from './link/node/web-socket.ts';
export { zlibCompress } from './link/node/zlib-compress.ts';
