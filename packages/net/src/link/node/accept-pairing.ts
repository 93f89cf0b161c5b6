import type { Server } from 'node:http';
import { secureRandom, systemClock } from '../../clock.ts';
import type { SwitchboardOptions } from '../../pairing/endpoint/settings.ts';
import { Switchboard } from '../../pairing/endpoint/switchboard.ts';
import { DEFAULT_PAIRING_PATH } from '../../pairing/messages.ts';
import { refuseLine } from '../../pairing/pairing-line.ts';
import type { Link } from '../link.ts';
import { type MountOptions, mountSockets } from './mount-sockets.ts';

/**
 * Pairs guests with browsers that host, and relays between them where it must. It runs no game and stores nothing.
 * `close` ends its connections; guests on a direct path play on.
 */
export function acceptPairing(server: Server, options: MountOptions & SwitchboardOptions = {}): { close(): void } {
  const switchboard = new Switchboard(options, systemClock, secureRandom);
  const accept = (link: Link) => switchboard.accept(link);
  const mount = mountSockets(server, { defaultPath: DEFAULT_PAIRING_PATH, accept, refuse: refuseLine }, options);
  return {
    close() {
      mount.close();
      switchboard.close();
    },
  };
}
