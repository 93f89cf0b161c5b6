/** Hooks that tie a request to a component, and keep the server's message when it fails. */
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Loads now, and again when `inputs` change. The last value stays until the next has come. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[] = []) {
  const value = useSignal<Value | null>(null);
  const problem = useSignal<string | null>(null);
  const round = useSignal(0);

  useEffect(() => {
    let isWanted = true;
    load().then(
      (loaded) => {
        if (!isWanted) return;
        value.value = loaded;
        problem.value = null;
      },
      (error) => {
        if (isWanted) problem.value = messageOf(error);
      },
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, round.value]);

  const reload = () => {
    round.value++;
  };
  return { value: value.value, problem: problem.value, reload };
}

/** Something that the user sets off. A second press while it runs does nothing. */
export function useTask() {
  const isBusy = useSignal(false);
  const problem = useSignal<string | null>(null);

  const run = async (task: () => Promise<unknown>) => {
    if (isBusy.value) return;
    isBusy.value = true;
    problem.value = null;
    try {
      await task();
    } catch (error) {
      problem.value = messageOf(error);
    }
    isBusy.value = false;
  };
  const onSubmit = (task: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    void run(task);
  };
  return { isBusy: isBusy.value, problem: problem.value, run, onSubmit };
}

export function Problem({ text, onRetry }: { text: string | null; onRetry?(): void }) {
  if (!text) return null;
  return (
    <div class="note problem" role="alert">
      <p>{text}</p>
      {onRetry && (
        <button type="button" class="button small" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
