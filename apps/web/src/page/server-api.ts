/** A world's routes, called with this browser's key: over HTTP, or at the browser that hosts it. */
import type { HostedWorld } from './hosted-world.ts';

export const NO_UPLOADS =
  'A world that a browser hosts has only the built-in assets. Export it to a server for uploads.';

/** Its message is a sentence for the user. */
export class ServerError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  /** The world has a password, and neither the key nor the pass opened it. */
  readonly isLocked: boolean;

  constructor(status: number, message: string, isLocked = false) {
    super(message);
    this.status = status;
    this.isLocked = isLocked;
  }
}

export class ServerApi {
  readonly world: string;
  readonly hosted: HostedWorld | null;
  /** From an owner's or builder's link. Empty for none. */
  key = '';
  /** What this world's password was exchanged for. Empty for none. */
  pass = '';

  constructor(world: string, hosted: HostedWorld | null = null) {
    this.world = world;
    this.hosted = hosted;
  }

  /** The same routes, called with another key. */
  withKey(key: string): ServerApi {
    const api = new ServerApi(this.world, this.hosted);
    api.key = key;
    api.pass = this.pass;
    return api;
  }

  /** The path of something in this world, such as `/assets`. */
  inWorld(path = ''): string {
    return `/api/worlds/${encodeURIComponent(this.world)}${path}`;
  }

  get headers(): Record<string, string> {
    const { key, pass } = this;
    return { ...(key && { Authorization: `Bearer ${key}` }), ...(pass && { 'Wingyard-Pass': pass }) };
  }

  /** Sends `body` as JSON. Rejects with a sentence for the user. */
  async request(method: string, path: string, body?: unknown): Promise<Response> {
    const json = body === undefined ? undefined : JSON.stringify(body);
    const response = await this.send(method, path, json).catch(() => null);
    if (response?.ok) return response;
    throw failure(response?.status ?? 0, (await response?.text()) ?? '');
  }

  async json<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    return (await this.request(method, path, body)).json();
  }

  /** Posts files, and reports the share sent, from 0 to 1. `fetch` cannot do that. */
  upload<Answer>(path: string, body: FormData | Blob, onProgress: (share: number) => void): Promise<Answer> {
    if (this.hosted) return Promise.reject(new ServerError(405, NO_UPLOADS));
    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open('POST', path);
      for (const [name, value] of Object.entries(this.headers)) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
      request.onloadend = () => {
        const { status, responseText } = request;
        const answer = status >= 200 && status < 300 ? readJson(responseText) : null;
        if (answer) resolve(answer as Answer);
        else reject(failure(status, responseText));
      };
      request.send(body);
    });
  }

  private send(method: string, path: string, json: string | undefined): Promise<Response> {
    const { hosted, key, pass } = this;
    if (hosted) return hosted.call({ method, path, key, pass, body: json ?? '' });
    const headers = { ...this.headers, ...(json && { 'Content-Type': 'application/json' }) };
    return fetch(path, { method, headers, body: json });
  }
}

function readJson(text: string): { message?: unknown; locked?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A proxy's error page has no `message`. */
function failure(status: number, body: string): ServerError {
  const { message, locked } = readJson(body) ?? {};
  if (typeof message === 'string') return new ServerError(status, message, locked === true);
  if (status === 0) return new ServerError(status, 'The server could not be reached.');
  return new ServerError(status, `The server answered with status ${status}.`);
}
