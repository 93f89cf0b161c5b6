import { signal } from '@preact/signals';
import { type Edit, type EditReceipt, UndoStack, type WorldView } from '@wingyard/game';

/** Edits, undos and redos that may wait for an answer at once, as they do while the link is down. */
export const MAX_UNSAVED = 100;

export type Tell = (text: string, tone?: 'info' | 'error') => void;

/** Sends one builder's edits, and knows which are not stored yet. It outlives build mode, and so does undo. */
export class Saver {
  /** Sent and not yet answered, in order. An undo or a redo stands here as an empty edit. */
  readonly unsaved = signal<readonly Edit[]>([]);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  /** Whether the last answer was a refusal. */
  readonly hasFailed = signal(false);
  private readonly stack: UndoStack;
  private readonly tell: Tell;

  constructor(view: Pick<WorldView, 'edit' | 'undo'>, tell: Tell) {
    this.stack = new UndoStack(view);
    this.tell = tell;
  }

  /** Null if it was refused, which the builder is told. */
  save(edit: Edit): Promise<EditReceipt | null> {
    return this.send(edit, () => this.stack.edit(edit));
  }

  async undo(): Promise<void> {
    this.reportSkipped(await this.send({}, () => this.stack.undo()));
  }

  async redo(): Promise<void> {
    this.reportSkipped(await this.send({}, () => this.stack.redo()));
  }

  private async send(edit: Edit, request: () => Promise<EditReceipt | null>): Promise<EditReceipt | null> {
    if (this.unsaved.peek().length >= MAX_UNSAVED) {
      this.tell(`${MAX_UNSAVED} edits are waiting to be saved. Wait for them before you make more.`, 'error');
      return null;
    }
    this.unsaved.value = [...this.unsaved.peek(), edit];
    try {
      const receipt = await request();
      this.hasFailed.value = false;
      return receipt;
    } catch (error) {
      this.hasFailed.value = true;
      this.tell(messageOf(error), 'error');
      return null;
    } finally {
      // The stack answers in the order asked.
      this.unsaved.value = this.unsaved.peek().slice(1);
      this.canUndo.value = this.stack.canUndo;
      this.canRedo.value = this.stack.canRedo;
    }
  }

  private reportSkipped(receipt: EditReceipt | null): void {
    if (!receipt?.skipped) return;
    const [what, them] = receipt.skipped === 1 ? ['One thing was', 'it'] : [`${receipt.skipped} things were`, 'them'];
    this.tell(`${what} left alone, because another builder has changed ${them} since.`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
