import type { Server } from 'node:http';
import type { Host } from '../../lobby/host.ts';
import { refuseLink } from '../../session/channel.ts';
import { type MountOptions, mountSockets } from './mount-sockets.ts';

/** Hands the WebSockets that reach `server` to `host`. `close` stops that, and leaves the server and host running. */
export function acceptWebSockets(server: Server, host: Host, options: MountOptions = {}): { close(): void } {
  return mountSockets(
    server,
    { defaultPath: '/socket', accept: (link) => host.accept(link), refuse: refuseLink },
    options,
  );
}
