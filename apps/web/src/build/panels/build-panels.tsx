import { useComputed } from '@preact/signals';
import { AssetPanel } from './asset-panel.tsx';
import { Inspector } from './inspector.tsx';
import { ObjectList } from './object-list.tsx';
import { isRoomy, type PanelParts } from './panel-parts.ts';
import { Dock, HistoryBar, PlacingBar, SelectionBar, StrayPropsBar } from './toolbars.tsx';

/** Everything that the editor lays over the world. */
export function BuildPanels(parts: PanelParts) {
  const { editor, placer, isFileOver } = parts;
  const hasSelection = useComputed(() => editor.selected.value.length > 0).value;
  const hasStrays = useComputed(() => editor.strayProps.value > 0).value;
  const panel = editor.panel.value;
  const asset = placer.asset.value;
  return (
    <div class="editor">
      <SelectionBox {...parts} />
      <HistoryBar {...parts} />
      <div class="editor-status">
        <SaveState {...parts} />
        <UploadProgress {...parts} />
      </div>
      <div class="editor-foot">
        {panel === 'assets' && <AssetPanel {...parts} />}
        {panel === 'objects' && <ObjectList {...parts} />}
        {hasSelection && (panel === 'details' || isRoomy.value) && <Inspector {...parts} />}
        {asset && <PlacingBar {...parts} asset={asset} />}
        {hasSelection && <SelectionBar {...parts} />}
        {!asset && !hasSelection && (hasStrays ? <StrayPropsBar {...parts} /> : <Hint />)}
        <Dock {...parts} />
      </div>
      {isFileOver.value && <p class="drop-zone">Drop models here to upload them</p>}
    </div>
  );
}

function SaveState({ visit, editor: { saver } }: PanelParts) {
  const waiting = saver.unsaved.value.length;
  let [tone, text] = ['saved', 'Saved'];
  if (visit.connection.value !== 'online' || visit.isStalled.value) {
    [tone, text] = ['failed', waiting > 0 ? `Offline: ${waiting} to save` : 'Offline'];
  } else if (waiting > 0) [tone, text] = ['saving', 'Saving…'];
  else if (saver.hasFailed.value) [tone, text] = ['failed', 'Not saved'];
  return (
    <p class={`chip save-state ${tone}`} role="status">
      {text}
    </p>
  );
}

function UploadProgress({ uploader }: PanelParts) {
  const progress = uploader.progress.value;
  if (!progress) return null;
  const isSent = progress.share >= 1;
  return (
    <p class="chip">
      <bdi>{`${isSent ? 'Checking' : 'Uploading'} ${progress.name}`}</bdi>
      {isSent ? <span class="spinner" /> : <progress aria-label="Upload" value={progress.share} />}
    </p>
  );
}

function SelectionBox({ pointer }: PanelParts) {
  if (!pointer.box.value) return null;
  const [from, to] = pointer.box.value;
  const style = {
    left: `${Math.min(from.x, to.x)}px`,
    top: `${Math.min(from.y, to.y)}px`,
    width: `${Math.abs(to.x - from.x)}px`,
    height: `${Math.abs(to.y - from.y)}px`,
  };
  return <div class="selection-box" style={style} />;
}

function Hint() {
  const text = matchMedia('(pointer: coarse)').matches
    ? 'Tap to select. Two fingers pan and zoom.'
    : 'Click to select. Drag to orbit, right-drag or WASD to pan, Shift-drag for a box.';
  return <p class="chip editor-hint">{text}</p>;
}
