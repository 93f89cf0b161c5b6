/** The whole host. In a worker, it goes on while its page is busy or hidden. */
import { createHost } from '@wingyard/net';
import { serveInWorker } from '@wingyard/net/browser';
import { quayRoom } from './room.ts';

serveInWorker(createHost({ rooms: [quayRoom()] }));
