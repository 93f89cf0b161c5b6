import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Denial } from '@wingyard/game';
import type { Outcome, Reply, Request } from './messages.ts';

/** The main thread's end of a connection to one database file. */
export class SqliteThread {
  private readonly worker: Worker;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private readonly ended: Promise<void>;
  private end: Reply | undefined;

  constructor(worker: Worker) {
    this.worker = worker;
    worker.on('message', (reply: Reply) => this.waiting.shift()?.(reply));
    worker.on('error', (error) => this.fail(error.message));
    this.ended = new Promise<void>((resolve) => worker.on('exit', () => resolve())).then(() => this.fail('it ended'));
  }

  async ask(request: Request): Promise<Outcome> {
    const reply = this.end ?? (await this.send(request));
    if ('failure' in reply) throw explain(reply.failure);
    return reply;
  }

  /** Resolves once the file is closed. */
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

export function startSqliteWorker(file: string): Worker {
  const options = { workerData: file, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('./store/sqlite/sqlite-worker.js', import.meta.url), options);
  }
  // Run from source, a thread needs a TypeScript loader of its own.
  const loader = createRequire(import.meta.url).resolve('tsx/cjs');
  const source = fileURLToPath(new URL('./sqlite-worker.ts', import.meta.url));
  const script = [loader, source].map((path) => `require(${JSON.stringify(path)});`).join('');
  return new Worker(script, { ...options, eval: true });
}

/** Failures that a user can make sense of become Denials, whose words reach them. */
function explain({ message, code }: { message: string; code: string }): Error {
  if (code === 'SQLITE_FULL') return new Denial('storage', "The server's disk is full.");
  if (code.startsWith('SQLITE_IOERR')) {
    const denial = new Denial('storage', "The server's disk is full or failing.");
    return Object.assign(denial, { code });
  }
  return Object.assign(new Error(message), { code });
}
