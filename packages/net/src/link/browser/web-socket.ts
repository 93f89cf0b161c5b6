import type { Connect } from '../link.ts';
import { SocketLink } from '../socket-link.ts';

/** Connects over a WebSocket. `url` may be relative to the page, and may begin with `http` or `ws`. */
export function webSocket(url: string | URL): Connect {
  const address = new URL(url, globalThis.location?.href);
  address.protocol = address.protocol.replace('http', 'ws');
  address.hash = '';
  return () => {
    const socket = new WebSocket(address);
    socket.binaryType = 'arraybuffer';
    return new SocketLink(socket);
  };
}
