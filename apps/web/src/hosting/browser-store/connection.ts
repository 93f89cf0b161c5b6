import { Denial } from '@wingyard/game';
import { explain, failure } from './failures.ts';
import { MIGRATIONS } from './migrations.ts';
import { abort, type Database, openDatabase } from './open-database.ts';
import type { Transaction } from './tables.ts';

const MAX_WAITING_CALLS = 16_384;

type Mode = 'readonly' | 'readwrite';
type Work<Given extends Mode, Result> = (tx: Transaction<Given>) => Promise<Result>;

/** Runs calls in order. It lets go of the database when another tab or the browser asks, and the next call reopens it. */
export class Connection {
  private database: Database | null = null;
  private lastCall: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private closed = false;

  async open(): Promise<void> {
    await this.connect({ mayCreate: true });
  }

  close(): void {
    this.closed = true;
    void this.lastCall.then(() => this.letGo());
  }

  /** `read` and `write` belong inside a call. */
  async inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.closed) throw failure('closed');
    if (this.waiting >= MAX_WAITING_CALLS) {
      throw new Denial('busy', "This browser's storage is overloaded. Try again in a moment.");
    }
    this.waiting++;
    const result = this.lastCall.then(call).finally(() => this.waiting--);
    this.lastCall = result.catch(() => {});
    return result;
  }

  read<Result>(work: Work<'readonly', Result>): Promise<Result> {
    return this.transact('readonly', work);
  }

  /** Resolves once it is on the disk. If `work` rejects, none of it is stored. */
  write<Result>(work: Work<'readwrite', Result>): Promise<Result> {
    return this.transact('readwrite', work);
  }

  private async transact<Given extends Mode, Result>(mode: Given, work: Work<Given, Result>): Promise<Result> {
    try {
      return await complete(await this.begin(mode), work);
    } catch (error) {
      // A connection that has failed may never work again, although a new one does.
      if (error instanceof DOMException) this.letGo();
      throw explain(error);
    }
  }

  private async begin<Given extends Mode>(mode: Given): Promise<Transaction<Given>> {
    const database = this.database ?? (await this.connect({ mayCreate: false }));
    return database.transaction([...database.objectStoreNames], mode, { durability: 'strict' });
  }

  private async connect(options: { mayCreate: boolean }): Promise<Database> {
    const database = await openDatabase(MIGRATIONS, options);
    const onLost = () => {
      if (this.database === database) this.letGo();
    };
    database.addEventListener('versionchange', onLost);
    database.addEventListener('close', onLost);
    this.database = database;
    return database;
  }

  /** A transaction that has begun still finishes. */
  private letGo(): void {
    this.database?.close();
    this.database = null;
  }
}

async function complete<Given extends Mode, Result>(tx: Transaction<Given>, work: Work<Given, Result>) {
  try {
    const [result] = await Promise.all([work(tx), committed(tx)]);
    return result;
  } catch (error) {
    // Once one request has failed, the rest report only that they were aborted.
    const cause = tx.error ?? error;
    abort(tx);
    throw cause;
  }
}

/** `tx.done` is no use here: it rejects as soon as a request fails, which is before `tx.error` says why. */
function committed<Given extends Mode>(tx: Transaction<Given>): Promise<void> {
  tx.done.catch(() => {});
  return new Promise((resolve, reject) => {
    tx.addEventListener('complete', () => resolve());
    tx.addEventListener('abort', () => reject(tx.error ?? new DOMException('It was aborted.', 'AbortError')));
  });
}
