/** Leads each request and socket to the node that has its world. It never redirects: an identity lives in one origin. */
import type { IncomingHttpHeaders, IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { ClientAddresses } from '../http/client-addresses.ts';
import type { Cluster, Service } from './cluster.ts';
import type { Directory, NodeEntry } from './directory.ts';
import { askForSocket, connectTo, forwardRequest, forwardSocket } from './forward.ts';

export const FORWARD_LIMITS = {
  /** Requests and sockets that are being carried to other nodes, or wait for one. */
  open: 20_000,
  hops: 3,
  /** For a node that cannot be reached, until its lease lapses. The shipped nginx gives a socket 5 s. */
  waitMs: 4000,
};

const RETRY_EVERY_MS = 250;
const WARN_EVERY_MS = 10_000;
const NODE = 'wingyard-node';
const CLIENT = 'wingyard-client';
const HOPS = 'wingyard-hops';
const SILENCE = 'The server that has this world stopped answering. A change may or may not have been saved.';

export interface FrontDoorParts {
  /** The server that listens. */
  outer: Server;
  /** It gets what is for this node. That includes what can go nowhere else, which it refuses with a reason. */
  inner: Server;
  cluster: Cluster;
  addresses: ClientAddresses;
  log: Logger;
  /** Null for what any node can answer. */
  serviceFor(request: IncomingMessage, isSocket: boolean): Service | null;
}

/** Rejects if the node does not answer in time. */
type Greet = (node: Socket, withinMs: number) => Promise<void>;

interface Way {
  node: Socket;
  added: IncomingHttpHeaders;
}

export class FrontDoor {
  private readonly parts: FrontDoorParts;
  /** Each connection to another node, with that node's id. */
  private readonly carried = new Map<Socket, string>();
  private readonly carriedSockets = new Set<Duplex>();
  private waiting = 0;
  private warnedAtMs = Number.NEGATIVE_INFINITY;
  private isClosed = false;

  constructor(parts: FrontDoorParts) {
    this.parts = parts;
    parts.outer.on('request', (request, response) => void this.takeRequest(request, response));
    parts.outer.on('upgrade', (request, socket, head) => void this.takeSocket(request, socket, head));
    parts.cluster.watch((directory) => this.dropDead(directory));
  }

  get openCount(): number {
    return this.carried.size;
  }

  /** Ends the sockets that it carries. Their players come back through another node, and resume. */
  close(): void {
    this.isClosed = true;
    for (const socket of this.carriedSockets) socket.destroy();
  }

  private async takeRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const way = await this.findWay(request, false);
    if (request.socket.destroyed) way?.node.destroy();
    else if (way) forwardRequest(request, response, { ...way, onSilence: () => reportSilence(response) });
    else this.parts.inner.emit('request', request, response);
  }

  private async takeSocket(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on('error', () => socket.destroy());
    const way = await this.findWay(request, true);
    if (this.isClosed) socket.destroy();
    if (socket.destroyed) way?.node.destroy();
    else if (way) this.carrySocket(socket, head, way.node);
    else this.parts.inner.emit('upgrade', request, socket, head);
  }

  private carrySocket(socket: Duplex, head: Buffer, node: Socket): void {
    this.carriedSockets.add(socket.once('close', () => this.carriedSockets.delete(socket)));
    forwardSocket(socket, head, node);
  }

  /** Null if it stays on this node. Never rejects. */
  private async findWay(request: IncomingMessage, isSocket: boolean): Promise<Way | null> {
    const { cluster, addresses, serviceFor } = this.parts;
    if (this.waiting + this.carried.size >= FORWARD_LIMITS.open) return null;
    this.waiting++;
    try {
      const service = serviceFor(request, isSocket);
      const hops = service ? await this.hopsOf(request) : 0;
      if (!service || hops >= FORWARD_LIMITS.hops) return null;
      const added = { [NODE]: cluster.token, [CLIENT]: addresses.of(request), [HOPS]: String(hops + 1) };
      const greet: Greet = async (node, withinMs) =>
        isSocket ? askForSocket(request, node, added, withinMs) : undefined;
      const node = await this.reach(service, hops > 0, request, greet);
      return node && { node, added };
    } catch {
      // The database has failed, which this node's own answer will say.
      return null;
    } finally {
      this.waiting--;
    }
  }

  /** Only another node is believed about the client's address. */
  private async hopsOf(request: IncomingMessage): Promise<number> {
    const { [NODE]: token, [CLIENT]: client, [HOPS]: hops } = request.headers;
    if (typeof token !== 'string' || !(await this.parts.cluster.isNodeToken(token))) return 0;
    this.parts.addresses.vouch(request, String(client));
    return Number(hops) || FORWARD_LIMITS.hops;
  }

  private async reach(
    service: Service,
    isForwarded: boolean,
    request: IncomingMessage,
    greet: Greet,
  ): Promise<Socket | null> {
    const deadlineMs = performance.now() + FORWARD_LIMITS.waitMs;
    const unreachable = new Set<string>();
    while (performance.now() < deadlineMs && !this.isClosed && !request.socket.destroyed) {
      const target = await this.parts.cluster.locate(service, { isForwarded, unreachable });
      if (!target) return null;
      const node = await this.open(target, (opened) =>
        greet(opened, Math.max(RETRY_EVERY_MS, deadlineMs - performance.now())),
      );
      if (node) return node;
      unreachable.add(target.id);
      await sleep(RETRY_EVERY_MS);
    }
    return null;
  }

  private async open({ id, url }: NodeEntry, greet: (node: Socket) => Promise<void>): Promise<Socket | null> {
    try {
      if (url === this.parts.cluster.url) throw new Error('It has the address of this node, and may be its last run.');
      const node = await connectTo(url);
      this.carried.set(node, id);
      node.on('close', () => this.carried.delete(node));
      await greet(node);
      return node;
    } catch (error) {
      this.warn(url, error as Error);
      return null;
    }
  }

  private warn(nodeUrl: string, { message }: Error): void {
    if (performance.now() - this.warnedAtMs < WARN_EVERY_MS) return;
    this.warnedAtMs = performance.now();
    this.parts.log.warn(
      { nodeUrl, cause: message },
      'A node cannot be reached. If it is running, check its --node-url',
    );
  }

  /** A paused node accepts connections and never answers. */
  private dropDead({ nodes }: Directory): void {
    for (const [node, id] of this.carried) if (!nodes.has(id)) node.destroy();
  }
}

function reportSilence(response: ServerResponse): void {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', 'Retry-After': '2' };
  response.writeHead(503, headers).end(JSON.stringify({ message: SILENCE }));
}
