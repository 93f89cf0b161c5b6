/** History, and what came of a step back in it, in plain words. */
import { KIT } from '@wingyard/art/catalog';
import type { Author, EditSummary } from '@wingyard/game';

const BUILT_IN_LABELS = new Map([
  ...KIT.map(({ id, label }) => [id, label] as const),
  ['car', 'Car'],
  ['plane', 'Plane'],
]);
const STEP_BACK_LABELS = { undo: 'Undo', restore: 'Restore', revert: 'Revert' };

/** The server's answer to an undo, a restore or a revert. */
export interface StepBack {
  edit: number | null;
  changed: number;
  skipped: number;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `uploadNames` is by asset id. */
export function describeEdit(edit: EditSummary, uploadNames: ReadonlyMap<string, string>): string {
  const { placed, changed, removed, asset, action } = edit;
  const isSingle = placed + changed + removed === 1;
  const label = isSingle && asset ? (BUILT_IN_LABELS.get(asset) ?? uploadNames.get(asset)) : undefined;
  const deeds = Object.entries({ placed, changed, removed })
    .filter(([, count]) => count > 0)
    .map(([verb, count]) => `${verb} ${label ?? counted(count, 'object')}`);
  if (edit.movedSpawn) deeds.push('moved the spawn point');
  const text = deeds.join(', ');
  return action === 'edit' ? text.charAt(0).toUpperCase() + text.slice(1) : `${STEP_BACK_LABELS[action]}: ${text}`;
}

export function describeVia({ via }: Author): string {
  if (via === 'owner') return 'the owner’s link';
  return via === 'everyone' ? '“Everyone may build”' : `the link “${via}”`;
}

export function describeStepBack({ edit, changed, skipped }: StepBack): string {
  const done = changed > 0 ? `${counted(changed, 'object')} changed.` : 'The spawn point moved.';
  const outcome = edit === null ? 'Nothing was changed.' : `Done. ${done}`;
  if (skipped === 0) return outcome;
  return `${outcome} Skipped ${counted(skipped, 'thing')}, changed since or made from an upload that is gone.`;
}

/** The year is left out while it is this one. */
export function describeTime(atMs: number): string {
  const date = new Date(atMs);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleString(undefined, { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
}

/** A world's name is part of an address, so it has no spaces. */
export function asWorldName(typed: string): string {
  return typed.trim().replace(/\s+/g, '-');
}
