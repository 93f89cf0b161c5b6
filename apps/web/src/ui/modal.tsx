import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  class: string;
  label: string;
  /** Called on Escape, and on a click outside. The dialog is open for as long as it is rendered. */
  onClose(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

export function Modal({ class: className, label, onClose, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isShown = useRef(true);
  // Dragging a text selection out of the dialog also ends in a click on its backdrop.
  const wasPressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      isShown.current = false;
      // Gives the focus back to what opened it.
      element?.close();
    };
  }, []);

  const onPointerDown = (event: PointerEvent) => {
    wasPressedOutside.current = event.target === dialog.current;
  };
  const onClick = (event: MouseEvent) => {
    if (wasPressedOutside.current && event.target === dialog.current) onClose();
  };

  return (
    <dialog
      class={`modal ${className}`}
      ref={dialog}
      aria-label={label}
      onClose={() => isShown.current && onClose()}
      onPointerDown={onPointerDown}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <div class="card">{children}</div>
    </dialog>
  );
}
