import type { ComponentChildren } from 'preact';
import { Modal } from './modal.tsx';
import { Problem, useTask } from './requests.tsx';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** Default: true. */
  isReady?: boolean;
  /** The dialog stays, with the message, if this rejects. */
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirmation({ title, action, isReady = true, onConfirm, onClose, children }: Props) {
  const task = useTask();
  const confirm = async () => {
    await onConfirm();
    onClose();
  };
  return (
    <Modal class="confirmation" label={title} onClose={onClose}>
      <form onSubmit={task.onSubmit(confirm)}>
        <h2>{title}</h2>
        {children}
        <Problem text={task.problem} />
        <div class="answers">
          <button type="button" class="button" disabled={task.isBusy} onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button primary" disabled={!isReady}>
            {task.isBusy && <span class="spinner" />}
            {action}
          </button>
        </div>
      </form>
    </Modal>
  );
}
