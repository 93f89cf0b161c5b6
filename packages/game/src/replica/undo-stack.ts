import type { Edit } from '../protocol/edit.ts';
import type { EditReceipt, WorldView } from './world-view.ts';

const REMEMBERED_EDITS = 500;

/** One builder's edits, undos and redos. Each waits for the one before, so a quick undo takes back the right edit. */
export class UndoStack {
  private readonly view: Pick<WorldView, 'edit' | 'undo'>;
  private readonly done: number[] = [];
  private readonly undone: number[] = [];
  private last: Promise<unknown> = Promise.resolve();

  constructor(view: Pick<WorldView, 'edit' | 'undo'>) {
    this.view = view;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  edit(edit: Edit): Promise<EditReceipt> {
    return this.inTurn(async () => {
      const receipt = await this.view.edit(edit);
      if (receipt.edit !== null) this.undone.length = 0;
      return remember(this.done, receipt);
    });
  }

  /** Null if there is nothing to undo. A refused undo can be tried again. */
  undo(): Promise<EditReceipt | null> {
    return this.inTurn(() => this.takeBack(this.done, this.undone));
  }

  redo(): Promise<EditReceipt | null> {
    return this.inTurn(() => this.takeBack(this.undone, this.done));
  }

  private async takeBack(from: number[], to: number[]): Promise<EditReceipt | null> {
    const edit = from.at(-1);
    if (edit === undefined) return null;
    const receipt = await this.view.undo(edit);
    from.pop();
    return remember(to, receipt);
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }
}

function remember(stack: number[], receipt: EditReceipt): EditReceipt {
  if (receipt.edit !== null && stack.push(receipt.edit) > REMEMBERED_EDITS) stack.shift();
  return receipt;
}
