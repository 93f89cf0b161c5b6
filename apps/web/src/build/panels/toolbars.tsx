import type { Panel, Tool } from '../editor.ts';
import { entryOf } from '../logic/catalog.ts';
import { SNAPS, type Snap } from '../logic/snapping.ts';
import { SPAWN } from '../placer.ts';
import { isRoomy, type PanelParts } from './panel-parts.ts';
import { ToolButton, ToolIcon } from './tool-button.tsx';

const TOOLS: [tool: Tool, label: string][] = [
  ['translate', 'Move'],
  ['rotate', 'Rotate'],
  ['scale', 'Scale'],
];

function panelToggle({ editor: { panel } }: PanelParts, name: Panel) {
  const isOn = panel.value === name;
  const onPress = () => {
    panel.value = isOn ? null : name;
  };
  return { isOn, onPress };
}

export function HistoryBar({ editor: { saver } }: PanelParts) {
  const canUndo = saver.canUndo.value || saver.unsaved.value.length > 0;
  return (
    <div class="toolbar history-bar">
      <ToolButton icon="undo" label="Undo" hint="Undo (Ctrl+Z)" disabled={!canUndo} onPress={() => saver.undo()} />
      <ToolButton
        icon="redo"
        label="Redo"
        hint="Redo (Ctrl+Y)"
        disabled={!saver.canRedo.value}
        onPress={() => saver.redo()}
      />
    </div>
  );
}

/** Always there. */
export function Dock(parts: PanelParts) {
  const { editor, placer, commands } = parts;
  const isSettingSpawn = placer.asset.value === SPAWN;
  const toggleMany = () => {
    placer.stop();
    editor.selectsMany.value = !editor.selectsMany.value;
  };
  const toggleSpawn = () => {
    if (isSettingSpawn) placer.stop();
    else placer.start(SPAWN);
    if (!isRoomy.value) editor.panel.value = null;
  };
  return (
    <div class="toolbar dock" role="toolbar" aria-label="Build tools">
      <ToolButton icon="add" label="Add" {...panelToggle(parts, 'assets')} />
      <ToolButton icon="list" label="Objects" {...panelToggle(parts, 'objects')} />
      <ToolButton
        icon="many"
        label="Multi"
        hint="Select several (Shift)"
        isOn={editor.selectsMany.value}
        onPress={toggleMany}
      />
      <SnapChoice {...parts} />
      <ToolButton icon="spawn" label="Spawn" hint="Set the spawn point" isOn={isSettingSpawn} onPress={toggleSpawn} />
      <ToolButton icon="focus" label="Focus" hint="Fly to the selection (F)" onPress={() => commands.focus()} />
    </div>
  );
}

function snapLabel(snap: Snap): string {
  if (snap === 'auto') return 'Auto';
  return snap === 0 ? 'Off' : `${snap} m`;
}

function SnapChoice({ editor: { snap } }: PanelParts) {
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    snap.value = SNAPS[currentTarget.selectedIndex] ?? 'auto';
    // A focused list would keep the editor's keys to itself.
    currentTarget.blur();
  };
  return (
    <div class="tool" title="Snap">
      <ToolIcon name="snap" />
      <span aria-hidden="true">{snap.value === 'auto' ? 'Snap' : snapLabel(snap.value)}</span>
      <select aria-label="Snap" value={snapLabel(snap.value)} onChange={onChange}>
        {SNAPS.map(snapLabel).map((label) => (
          <option key={label}>{label}</option>
        ))}
      </select>
    </div>
  );
}

export function SelectionBar(parts: PanelParts) {
  const { editor, commands } = parts;
  const use = (tool: Tool) => () => {
    editor.tool.value = tool;
  };
  return (
    <div class="toolbar" role="toolbar" aria-label="Selection">
      {TOOLS.map(([tool, label], index) => (
        <ToolButton
          key={tool}
          icon={tool}
          label={label}
          hint={`${label} (${index + 1})`}
          isOn={editor.tool.value === tool}
          onPress={use(tool)}
        />
      ))}
      <ToolButton icon="copy" label="Duplicate" hint="Duplicate (Ctrl+D)" onPress={() => commands.duplicate()} />
      <ToolButton icon="remove" label="Delete" hint="Delete (Del)" onPress={() => editor.remove()} />
      {!isRoomy.value && <ToolButton icon="details" label="Details" {...panelToggle(parts, 'details')} />}
    </div>
  );
}

export function PlacingBar({ editor, placer, asset }: PanelParts & { asset: string }) {
  return (
    <div class="toolbar placing-bar" role="toolbar" aria-label="Placing">
      <p>
        <bdi>{asset === SPAWN ? 'Spawn point' : entryOf(asset, editor.uploads).label}</bdi>
        <small>Pick a spot</small>
      </p>
      <ToolButton icon="rotate" label="Turn" hint="Turn (R)" onPress={() => placer.turn()} />
      <ToolButton icon="done" label="Done" hint="Stop placing (Esc)" onPress={() => placer.stop()} />
    </div>
  );
}

/** Explains why a prop is not where the builder left it while playing. */
export function StrayPropsBar({ editor }: PanelParts) {
  const count = editor.strayProps.value;
  return (
    <div class="toolbar props-bar" role="toolbar" aria-label="Props">
      <p>
        {count === 1 ? '1 prop has moved' : `${count} props have moved`}
        <small>Shown here as placed</small>
      </p>
      <ToolButton
        icon="reset"
        label="Reset props"
        hint="Put them back for everyone"
        onPress={() => editor.resetProps()}
      />
    </div>
  );
}
