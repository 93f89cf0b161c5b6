/** One world's writes, one at a time: each is checked against all before it, stored, and only then shown. */
import { Denial, unknownWorld } from './denial.ts';
import type { Layout } from './layout.ts';
import type { SiteContext } from './site-context.ts';

const MAX_WAITING_WRITES = 1024;

export class WriteQueue {
  private readonly layout: Layout;
  private readonly context: SiteContext;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  /** True from a failed write until the store has said what it holds. */
  private isUnsure = false;

  constructor(layout: Layout, context: SiteContext) {
    this.layout = layout;
    this.context = context;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.waiting >= MAX_WAITING_WRITES) {
      throw new Denial('busy', `${MAX_WAITING_WRITES} changes are waiting in this world. Try again in a moment.`);
    }
    this.waiting++;
    const result = this.last.then(() => (this.isUnsure ? this.catchUp() : undefined)).then(task);
    this.last = result.catch(() => {}).finally(() => this.waiting--);
    return result;
  }

  /** Resolves when all that is queued now has ended. */
  async settled(): Promise<void> {
    await this.last;
  }

  /**
   * Call from a task. A write that reports failure may still have gone through, so the layout is then read again,
   * and `wasStored` asked of it.
   */
  async commit(write: Promise<void>, show: () => void, wasStored: () => boolean | Promise<boolean>): Promise<void> {
    try {
      await write;
    } catch (error) {
      this.context.onError(error);
      this.isUnsure = true;
      if (await this.reload().then(wasStored).catch(failAsUnsure)) return;
      throw notSaved(error);
    }
    show();
  }

  /** Call from a task that finds the store ahead of the layout. */
  async catchUp(): Promise<void> {
    await this.reload().catch((error) => {
      throw unreachable(error);
    });
  }

  private async reload(): Promise<void> {
    const stored = await this.context.store.loadWorld(this.layout.name);
    if (!stored) throw unknownWorld(this.layout.name);
    this.layout.match(stored);
    this.isUnsure = false;
  }
}

/** A store puts words that are fit for users in a Denial. Anything else stays in the log. */
export function notSaved(error: unknown): Denial {
  const cause = error instanceof Denial ? error.message : "The server's log has the cause.";
  return new Denial(kindOf(error), `The change was not saved. ${cause}`);
}

/** The write may have gone through, and the store cannot be asked. */
function failAsUnsure(error: unknown): never {
  const cause = error instanceof Denial ? error.message : 'The server cannot reach its storage.';
  throw new Denial(kindOf(error), `The change may not have been saved. ${cause}`);
}

function unreachable(error: unknown): Denial {
  if (error instanceof Denial) return new Denial(kindOf(error), `Changes cannot be saved for now. ${error.message}`);
  return new Denial('storage', 'The server cannot reach its storage, so changes cannot be saved for now.');
}

function kindOf(error: unknown): 'busy' | 'storage' {
  return error instanceof Denial && error.kind === 'busy' ? 'busy' : 'storage';
}
