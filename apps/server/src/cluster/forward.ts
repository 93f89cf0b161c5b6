/** Carries one request or socket to another node, on a connection of its own. */
import { once } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { connect as connectSecurely } from 'node:tls';
import { endAfterBody } from '../http/answer-requests.ts';

const CONNECT_WITHIN_MS = 2000;
const HOP_BY_HOP = ['connection', 'keep-alive', 'proxy-connection', 'te', 'trailer', 'upgrade', 'expect'];

/** It comes first and apart, so that a request whose node is down is still whole, and can go to another. */
export async function connectTo(nodeUrl: string): Promise<Socket> {
  const url = new URL(nodeUrl);
  const host = url.hostname.replace(/^\[(.*)\]$/, '$1');
  const isSecure = url.protocol === 'https:';
  const port = Number(url.port) || (isSecure ? 443 : 80);
  const socket = isSecure
    ? connectSecurely({ host, port, servername: isIP(host) ? '' : host })
    : connect({ host, port });
  socket.on('error', () => socket.destroy());
  try {
    await once(socket, isSecure ? 'secureConnect' : 'connect', { signal: AbortSignal.timeout(CONNECT_WITHIN_MS) });
    return socket.setNoDelay(true);
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/** `onSilence` answers if the node's connection ends before its answer has begun. */
export function forwardRequest(
  request: IncomingMessage,
  response: ServerResponse,
  { node, added, onSilence }: { node: Socket; added: IncomingHttpHeaders; onSilence(): void },
): void {
  const headers = { ...endToEnd(request.headers), ...added };
  const onward = httpRequest({ createConnection: () => node, method: request.method, path: request.url, headers });
  onward.on('response', (answer) => {
    const { 'transfer-encoding': _, ...answerHeaders } = endToEnd(answer.headers);
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answerHeaders), { end: false });
    answer.on('end', () => void endAfterBody(request.unpipe(onward), response));
    // Half an answer must never look like a whole one.
    answer.on('error', () => response.destroy());
  });
  onward.on('error', () => {
    request.unpipe(onward).resume();
    if (!response.headersSent) onSilence();
  });
  response.on('close', () => {
    request.unpipe(onward).resume();
    node.destroy();
  });
  request.pipe(onward);
}

/** Resolves once the node has begun its answer. A paused one accepts a connection, and then says nothing. */
export async function askForSocket(
  request: IncomingMessage,
  node: Socket,
  added: IncomingHttpHeaders,
  withinMs: number,
): Promise<void> {
  const lines = Object.entries({ ...request.headers, ...added }).map(([name, value]) => `${name}: ${value}\r\n`);
  node.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  const timer = setTimeout(() => node.destroy(), withinMs);
  await new Promise((resolve) => node.once('readable', resolve).once('close', resolve));
  clearTimeout(timer);
  if (!node.destroyed && node.readableLength > 0) return;
  node.destroy();
  throw new Error('It did not answer.');
}

/** From here on, bytes pass both ways unread. */
export function forwardSocket(client: Duplex, head: Buffer, node: Socket): void {
  node.write(head);
  client.pipe(node).pipe(client);
  client.on('close', () => node.destroy());
  // What the node said last, such as why it closed, is delivered first.
  node.on('close', () => (node.readableEnded ? client.end(() => client.destroy()) : client.destroy()));
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.includes(name)));
}
