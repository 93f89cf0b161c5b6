/** The editor's keyboard shortcuts. */
import type { Vec3 } from '@wingyard/game';
import { Vector3 } from 'three';
import { takesKeys } from '../../input/bind-keyboard.ts';
import type { Commands } from '../commands.ts';
import type { Editor } from '../editor.ts';
import type { BuildCamera } from '../stage/build-camera.ts';
import type { BuildPointer } from './build-pointer.ts';

/** Right, up and away. */
const CAMERA_KEYS: Record<string, Vec3> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};
const NUDGE_KEYS: Record<string, Vec3> = {
  ArrowUp: [0, 0, 1],
  ArrowDown: [0, 0, -1],
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  PageUp: [0, 1, 0],
  PageDown: [0, -1, 0],
};

interface KeyTargets {
  editor: Editor;
  commands: Commands;
  camera: BuildCamera;
  pointer: BuildPointer;
}

export function bindBuildKeys(targets: KeyTargets, signal: AbortSignal): void {
  const { editor, commands, camera, pointer } = targets;
  const held = new Set<string>();
  const pushCamera = () => {
    camera.push.set(0, 0, 0);
    for (const code of held) camera.push.add(new Vector3(...(CAMERA_KEYS[code] ?? [])));
  };
  const finishNudge = () => {
    if (!pointer.isDragging) editor.finishDrag();
  };
  const releaseAll = () => {
    held.clear();
    pushCamera();
    finishNudge();
  };

  const act = (event: KeyboardEvent): boolean => {
    const nudge = NUDGE_KEYS[event.code];
    if (event.code === 'Escape') return pointer.cancel() || commands.cancel();
    if (pointer.isDragging || event.altKey) return false;
    if (event.ctrlKey || event.metaKey) return runOnce(event, chords(targets, event)[letterOf(event)]);
    if (event.code in CAMERA_KEYS) held.add(event.code);
    else if (nudge && editor.selected.peek().length > 0) commands.nudge(nudge);
    else return runOnce(event, plainKeys(targets, event)[event.code]);
    pushCamera();
    return true;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!takesKeys(event.target) && act(event)) event.preventDefault();
  };
  const onKeyUp = (event: KeyboardEvent) => {
    held.delete(event.code);
    pushCamera();
    if (event.code in NUDGE_KEYS) finishNudge();
    // macOS reports no release for keys that go up while Command is down.
    if (event.key === 'Meta') releaseAll();
  };
  // Ahead of the page's own listener, which opens the menu on an Escape that nothing else has used.
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('keyup', onKeyUp, { signal });
  window.addEventListener('blur', releaseAll, { signal });
}

type Shortcuts = Record<string, (() => unknown) | undefined>;

function plainKeys({ editor, commands }: KeyTargets, { shiftKey }: KeyboardEvent): Shortcuts {
  const use = (tool: Editor['tool']['value']) => () => {
    editor.tool.value = tool;
  };
  return {
    Digit1: use('translate'),
    Digit2: use('rotate'),
    Digit3: use('scale'),
    KeyR: () => commands.turn(shiftKey ? -1 : 1),
    KeyF: () => commands.focus(),
    Delete: () => editor.remove(),
    Backspace: () => editor.remove(),
  };
}

function chords({ editor, commands }: KeyTargets, { shiftKey }: KeyboardEvent): Shortcuts {
  return {
    z: () => (shiftKey ? editor.saver.redo() : editor.saver.undo()),
    y: () => editor.saver.redo(),
    d: () => commands.duplicate(),
  };
}

/** Ctrl+Z goes by its letter, as in every program. A layout with no Latin letters goes by position. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

function runOnce(event: KeyboardEvent, shortcut: (() => unknown) | undefined): boolean {
  if (!event.repeat) shortcut?.();
  return shortcut !== undefined;
}
