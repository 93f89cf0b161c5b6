/** The worker's side: each link of the page's appears here as a link of its own. */
import type { Link, LinkListener } from '../link/link.ts';
import { onPost, type Port, type Post, postBytes } from './post.ts';

class PortLink implements Link {
  readonly reliable = true;
  listener: LinkListener | null = null;
  leftBytes = 0;
  sendUnreliable?: (bytes: Uint8Array) => void;
  private sentBytes = 0;
  private readonly port: Port;
  private readonly id: number;
  private readonly links: Map<number, PortLink>;

  constructor(port: Port, { id, hasUnreliable }: Extract<Post, { wingyard: 'open' }>, links: Map<number, PortLink>) {
    this.port = port;
    this.id = id;
    this.links = links;
    links.set(id, this);
    if (hasUnreliable) this.sendUnreliable = (bytes) => this.post('unreliableMessage', bytes);
  }

  /** Includes what waits for a page that is busy. */
  get bufferedBytes(): number {
    return this.sentBytes - this.leftBytes;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    this.post('message', bytes);
  }

  close(): void {
    if (this.links.delete(this.id)) this.port.postMessage({ wingyard: 'close', id: this.id });
  }

  private post(as: 'message' | 'unreliableMessage', bytes: Uint8Array): void {
    if (!this.links.has(this.id)) return;
    this.sentBytes += bytes.length;
    postBytes(this.port, as, this.id, bytes);
  }
}

export function servePort(port: Port, host: { accept(link: Link): void }): void {
  const links = new Map<number, PortLink>();
  const sayReady = () => port.postMessage({ wingyard: 'ready' });
  onPost(port, (post) => {
    if (post.wingyard === 'hello') sayReady();
    else if (post.wingyard === 'open') host.accept(new PortLink(port, post, links));
    else if ('id' in post) deliver(links, post);
  });
  sayReady();
}

function deliver(
  links: Map<number, PortLink>,
  post: Exclude<Extract<Post, { id: number }>, { wingyard: 'open' }>,
): void {
  const link = links.get(post.id);
  if (!link) return;
  if (post.wingyard === 'left') {
    link.leftBytes = post.totalBytes;
  } else if (post.wingyard === 'close') {
    links.delete(post.id);
    link.listener?.close();
  } else {
    link.listener?.[post.wingyard]?.(post.bytes);
  }
}
