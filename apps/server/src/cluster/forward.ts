/** Carries one request or socket to another node, on a connection of its own. */
import { once } from 'node:events';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { connect as connectSecurely } from 'node:tls';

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
    // A pipeline breaks the connection on a failure, so that half an answer never looks like a whole one.
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, answerHeaders), () => {});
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

/** The node answers the upgrade itself. From then on, bytes pass both ways unread. */
export function forwardSocket(
  request: IncomingMessage,
  client: Duplex,
  { node, added, head }: { node: Socket; added: IncomingHttpHeaders; head: Buffer },
): void {
  const lines = Object.entries({ ...request.headers, ...added }).map(([name, value]) => `${name}: ${value}\r\n`);
  node.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  node.write(head);
  client.pipe(node).pipe(client);
  client.on('close', () => node.destroy());
  // What the node said last, such as why it closed, is delivered first.
  node.on('close', () => (node.readableEnded ? client.end(() => client.destroy()) : client.destroy()));
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.includes(name)));
}
