/** What a page and its hosting worker post to each other. The `wingyard` field keeps it apart from a game's own posts. */
export type Post =
  | { wingyard: 'hello' | 'ready' }
  | { wingyard: 'open'; id: number; hasUnreliable: boolean }
  | { wingyard: 'message' | 'unreliableMessage'; id: number; bytes: Uint8Array }
  /** How many of all the bytes that the worker sent on a link have left the device. */
  | { wingyard: 'left'; id: number; totalBytes: number }
  | { wingyard: 'close'; id: number };

/** A worker as its page sees it, or its own global scope. */
export interface Port {
  postMessage(post: Post): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export type Outbox = Pick<Port, 'postMessage'>;

export function onPost(port: Port, listener: (post: Post) => void): void {
  port.addEventListener('message', ({ data }) => {
    if (typeof data === 'object' && data !== null && 'wingyard' in data) listener(data as Post);
  });
}

/** Posting a view would copy the whole buffer behind it. */
export function postBytes(port: Outbox, wingyard: 'message' | 'unreliableMessage', id: number, view: Uint8Array): void {
  const bytes = view.byteLength === view.buffer.byteLength ? view : view.slice();
  port.postMessage({ wingyard, id, bytes });
}
