import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { entryOf } from '../logic/catalog.ts';
import { findObjects } from '../logic/object-search.ts';
import { isRoomy, type PanelParts } from './panel-parts.ts';
import { SearchField, Sheet } from './sheet.tsx';

const ROW_PX = 44;

/** Every object, by distance from where the camera was when it opened. Only the rows in sight exist. */
export function ObjectList({ editor, placer, commands, camera }: PanelParts) {
  const query = useSignal('');
  const isFarthestFirst = useSignal(false);
  const firstRow = useSignal(0);
  const from = useMemo(() => camera.focus.toArray(), []);
  const { uploads, view } = editor;
  const found = useMemo(() => {
    const nearestFirst = findObjects(view.objects.values(), uploads, query.value, from);
    return isFarthestFirst.value ? nearestFirst.reverse() : nearestFirst;
  }, [editor.objectsRevision.value, query.value, isFarthestFirst.value]);
  const selected = new Set(editor.selected.value.map(({ id }) => id));
  const rowCount = Math.ceil(window.innerHeight / ROW_PX);
  const start = Math.max(0, Math.min(firstRow.value, found.length - rowCount));

  const close = () => {
    editor.panel.value = null;
  };
  const pick = (id: string) => (event: MouseEvent) => {
    placer.stop();
    if (event.shiftKey || editor.selectsMany.value) return editor.toggle(id);
    editor.select([id]);
    commands.focus();
    if (!isRoomy.value) close();
  };
  const flip = () => {
    isFarthestFirst.value = !isFarthestFirst.value;
  };
  const onScroll = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    firstRow.value = Math.floor(currentTarget.scrollTop / ROW_PX);
  };
  return (
    <Sheet label="Objects" side="left" head={<SearchField label="Search objects" query={query} />} onClose={close}>
      <div class="groups">
        <p>{`${found.length.toLocaleString('en')} ${found.length === 1 ? 'object' : 'objects'}`}</p>
        <button type="button" class="small" onClick={flip}>
          {isFarthestFirst.value ? 'Farthest first' : 'Nearest first'}
        </button>
        <button type="button" class="small" onClick={() => editor.resetProps()}>
          Reset props
        </button>
      </div>
      <div class="sheet-body" onScroll={onScroll}>
        <ul class="object-rows" style={{ height: `${found.length * ROW_PX}px`, paddingTop: `${start * ROW_PX}px` }}>
          {found.slice(start, start + rowCount).map(({ object: { id, asset }, distanceM }) => (
            <li key={id} style={{ height: `${ROW_PX}px` }}>
              <button type="button" aria-pressed={selected.has(id)} onClick={pick(id)}>
                <bdi>{entryOf(asset, uploads).label}</bdi>
                <small>{Math.round(distanceM)} m</small>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Sheet>
  );
}
