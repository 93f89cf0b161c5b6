import type { Signal } from '@preact/signals';

/** Takes files that are dropped anywhere on the page but a dialog. `isOver` is true while some are held over it. */
export function bindFileDrop(isOver: Signal<boolean>, onFiles: (files: File[]) => void, signal: AbortSignal): void {
  const onDrag = (event: DragEvent) => {
    const isForDialog = event.target instanceof Element && event.target.closest('dialog') !== null;
    if (isForDialog || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver.value = event.type === 'dragover';
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) window.addEventListener(type, onDrag, { signal });
}
