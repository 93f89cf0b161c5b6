import type { Connect } from '@wingyard/net';
import type { Traffic } from './window.ts';

/** The same connection, with what passes added to `traffic`. */
export function counted(connect: Connect, traffic: Traffic): Connect {
  return () => {
    const link = connect();
    return {
      reliable: link.reliable,
      get bufferedBytes() {
        return link.bufferedBytes;
      },
      listen(listener) {
        function message(bytes: Uint8Array): void {
          traffic.messagesDown++;
          traffic.bytesDown += bytes.length;
          listener.message(bytes);
        }
        link.listen({ message, close: () => listener.close() });
      },
      send(bytes) {
        traffic.messagesUp++;
        traffic.bytesUp += bytes.length;
        link.send(bytes);
      },
      close: () => link.close(),
    };
  };
}
