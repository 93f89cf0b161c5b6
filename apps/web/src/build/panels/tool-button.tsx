const PATHS = {
  add: 'M12 5v14M5 12h14',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  many: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 9v6M9 12h6',
  snap: 'M9 4v16M15 4v16M4 9h16M4 15h16',
  spawn: 'M6 21V4l13 4.5L6 13',
  focus: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.1',
  translate:
    'M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5',
  rotate: 'M19 12a7.5 7.5 0 1 1-2.5-5.5M17 2.5V7h-4.5',
  scale: 'M4 12h8v8H4zM12 12l8-8M14 4h6v6',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  remove: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  details: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  undo: 'M8 4 3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M16 4l4.5 4.5L16 13M20 8.5H10a5.5 5.5 0 0 0 0 11h3',
  reset: 'M5 12a7.5 7.5 0 1 0 2.5-5.5M7 2.5V7h4.5M10.5 10.5h4v4h-4z',
  done: 'M4.5 12.5 10 18 19.5 6.5',
  close: 'M6 6l12 12M18 6 6 18',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
};

export type ToolIconName = keyof typeof PATHS;

/** Decoration only: the control around it carries the label. */
export function ToolIcon({ name }: { name: ToolIconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ToolButtonProps {
  icon: ToolIconName;
  label: string;
  /** Shown on hovering. */
  hint?: string;
  isOn?: boolean;
  disabled?: boolean;
  onPress(): unknown;
}

export function ToolButton({ icon, label, hint, isOn, disabled, onPress }: ToolButtonProps) {
  return (
    <button type="button" class="tool" title={hint} aria-pressed={isOn} disabled={disabled} onClick={() => onPress()}>
      <ToolIcon name={icon} />
      <span>{label}</span>
    </button>
  );
}
