import { type IDBPDatabase, openDB } from 'idb';
import { explain, failure } from './failures.ts';
import type { Migration } from './migrations.ts';
import type { Tables } from './tables.ts';

const DATABASE_NAME = 'wingyard';
/** A frozen tab that holds an older version keeps the request waiting for ever. A migration may take longer. */
const OPEN_TIMEOUT_MS = 15_000;

export type Database = IDBPDatabase<Tables>;

/** Takes every missing step or none. Without `mayCreate`, a database that is not there counts as erased. */
export function openDatabase(migrations: readonly Migration[], { mayCreate }: { mayCreate: boolean }) {
  return new Promise<Database>((resolve, reject) => {
    if (!globalThis.indexedDB) throw failure('blocked');
    let givenUp = false;
    const giveUp = (error: unknown) => {
      givenUp = true;
      reject(error);
    };

    const opening = openDB(DATABASE_NAME, migrations.length, {
      async upgrade(_database, oldVersion, _newVersion, tx) {
        clearTimeout(timer);
        // The request to open reports the same failure.
        tx.done.catch(() => {});
        if (oldVersion === 0 && !mayCreate) giveUp(failure('erased'));
        if (givenUp) return tx.abort();
        try {
          for (const step of migrations.slice(oldVersion)) await step(tx);
        } catch (error) {
          giveUp(tx.error ? explain(tx.error) : failure('unmigrated', error));
          abort(tx);
        }
      },
    });
    const timer = setTimeout(() => giveUp(failure('held')), OPEN_TIMEOUT_MS);
    opening
      .then((database) => (givenUp ? database.close() : resolve(database as Database)), reject)
      .finally(() => clearTimeout(timer));
  }).catch(explainOpening);
}

/** Chromium gives an UnknownError where the user has blocked site data, and Firefox an InvalidStateError. */
function explainOpening(error: unknown): never {
  const isRefused =
    error instanceof DOMException && (error.name === 'InvalidStateError' || /denied/.test(error.message));
  throw isRefused ? failure('blocked', error) : explain(error);
}

export function abort(tx: Pick<IDBTransaction, 'abort'>): void {
  try {
    tx.abort();
  } catch {
    // It has ended already.
  }
}
