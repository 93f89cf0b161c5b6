import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Failure, Outcome, Reply, Request } from './messages.ts';

/** Gives a Denial for a failure that a user can make sense of, so that its words reach them. */
export type Explain = (failure: Failure) => Error | undefined;

/** The main thread's end of one connection to a database. */
export class DatabaseThread {
  private readonly worker: Worker;
  private readonly explain: Explain;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private readonly ended: Promise<void>;
  private end: Reply | undefined;

  constructor(worker: Worker, explain: Explain) {
    this.explain = explain;
    this.worker = worker;
    worker.on('message', (reply: Reply) => this.waiting.shift()?.(reply));
    worker.on('error', (error: Error) => this.fail(error.message));
    this.ended = new Promise<void>((resolve) => worker.on('exit', () => resolve())).then(() => this.fail('it ended'));
  }

  async ask(request: Request): Promise<Outcome> {
    const reply = this.end ?? (await this.send(request));
    if (!('failure' in reply)) return reply;
    const { message, code } = reply.failure;
    throw this.explain(reply.failure) ?? Object.assign(new Error(message), { code });
  }

  /** Resolves once the connection is closed. */
  async close(): Promise<void> {
    if (!this.end) await this.send('close');
    await this.ended;
  }

  private send(request: Request): Promise<Reply> {
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private fail(why: string): void {
    this.end ??= { failure: { message: `The database's thread is gone: ${why}. Restart the server.`, code: '' } };
    for (const resolve of this.waiting.splice(0)) resolve(this.end);
  }
}

/** `script` is a path under `store/`, with no extension. It must be an entry of the bundle too. */
export function startWorker(script: string, workerData: unknown): Worker {
  const options = { workerData, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL(`./store/${script}.js`, import.meta.url), options);
  // Run from source, a thread needs a TypeScript loader of its own.
  const loader = createRequire(import.meta.url).resolve('tsx/cjs');
  const source = fileURLToPath(new URL(`../${script}.ts`, import.meta.url));
  const code = [loader, source].map((path) => `require(${JSON.stringify(path)});`).join('');
  return new Worker(code, { ...options, eval: true });
}
