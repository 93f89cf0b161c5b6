/** A row of tabs, and the panel of the chosen one. No two on a page may share a name. */
import type { ComponentChildren } from 'preact';

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props<Name extends string> {
  names: readonly Name[];
  chosen: Name;
  /** Takes the focus when its dialog opens. */
  focused?: Name;
  onChoose(name: Name): void;
}

export function Tabs<Name extends string>({ names, chosen, focused, onChoose }: Props<Name>) {
  const choose = (name: Name) => {
    onChoose(name);
    document.getElementById(`tab-${name}`)?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const steps = KEY_STEPS[event.key];
    const next = steps && names.at((names.indexOf(chosen) + steps) % names.length);
    if (next) choose(next);
  };

  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          autofocus={name === focused}
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function TabPanel({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div key={name} class="tab-panel" role="tabpanel" aria-labelledby={`tab-${name}`}>
      {children}
    </div>
  );
}
