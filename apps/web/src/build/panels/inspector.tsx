import { useSignal } from '@preact/signals';
import { type CollisionMode, defaultScale, type Vec3, type WorldObject } from '@wingyard/game';
import type { Editor } from '../editor.ts';
import { entryOf } from '../logic/catalog.ts';
import { AXES, type Axis, isPad, UP } from '../logic/transform.ts';
import { applyTyped, type Field, shownValue } from '../logic/typed-values.ts';
import { Options, TypedField } from './fields.tsx';
import { isRoomy, type PanelParts } from './panel-parts.ts';
import { Sheet } from './sheet.tsx';
import { TintChoice } from './tint-choice.tsx';

const AXIS_NAMES = ['X', 'Y', 'Z'];
const ROWS = { position: ['Position', 'm'], rotation: ['Rotation', '°'], scale: ['Scale', '×'] };
const COLLISION_LABELS: Record<CollisionMode, string> = { mesh: 'Mesh', hull: 'Hull', none: 'None' };
const NUMBER_CHARACTERS = 24;

/** The selection's numbers, tint and collision. */
export function Inspector({ editor }: PanelParts) {
  const keepsProportions = useSignal(false);
  const selected = editor.selected.value;
  const [first] = selected;
  if (!first) return null;
  const arePads = selected.every(isPad);
  const title = selected.length === 1 ? entryOf(first.asset, editor.uploads).label : `${selected.length} objects`;
  const collision = shared(selected, (object) => object.collision ?? 'mesh');
  const setAll = (fields: Partial<WorldObject>) => editor.change((all) => all.map((one) => ({ ...one, ...fields })));
  const close = () => {
    if (isRoomy.value) editor.select([]);
    else editor.panel.value = null;
  };
  const toggleProportions = () => {
    keepsProportions.value = !keepsProportions.value;
  };
  return (
    <Sheet label="Details" side="right" head={<h2>{title}</h2>} onClose={close}>
      {/* What was half typed for one selection must not reach the next. */}
      <div class="sheet-body form" key={selected.map(({ id }) => id).join()}>
        <NumberRow editor={editor} property="position" axes={AXES} />
        <NumberRow editor={editor} property="rotation" axes={arePads ? [UP] : AXES} />
        <NumberRow
          editor={editor}
          property="scale"
          axes={arePads ? [0] : AXES}
          keepsProportions={keepsProportions.value}
        />
        {!arePads && (
          <div class="options">
            <button type="button" class="small" aria-pressed={keepsProportions.value} onClick={toggleProportions}>
              Keep proportions
            </button>
            <UploadSizes editor={editor} />
          </div>
        )}
        <TintChoice editor={editor} tint={shared(selected, ({ tint }) => tint)} />
        {!arePads && (
          <Options
            legend="Collision"
            labels={COLLISION_LABELS}
            chosen={collision}
            onChoose={(mode) => setAll({ collision: mode === 'mesh' ? undefined : mode })}
          />
        )}
      </div>
    </Sheet>
  );
}

/** Null where the objects differ. */
function shared<Value>(objects: readonly WorldObject[], read: (object: WorldObject) => Value): Value | null {
  const values = objects.map(read);
  return new Set(values).size === 1 ? (values[0] as Value) : null;
}

function NumberRow({ editor, axes, ...row }: Omit<Field, 'axis'> & { editor: Editor; axes: readonly Axis[] }) {
  const [name, unit] = ROWS[row.property];
  const commit = (axis: Axis) => (text: string) => {
    const typed = applyTyped(editor.selected.value, { ...row, axis }, text, editor.uploads);
    if ('refusal' in typed) editor.tell(typed.refusal, 'error');
    else editor.change(() => typed.objects);
  };
  return (
    <div class="numbers">
      <span>
        {name} <small>{unit}</small>
      </span>
      {axes.map((axis) => (
        <span key={axis} class={axes.length > 1 ? `axis-${axis}` : ''}>
          <TypedField
            label={axes.length > 1 ? `${name} ${AXIS_NAMES[axis]}` : `${name}`}
            value={shownValue(editor.selected.value, { ...row, axis })}
            placeholder="mixed"
            maxLength={NUMBER_CHARACTERS}
            onCommit={commit(axis)}
          />
        </span>
      ))}
    </div>
  );
}

function UploadSizes({ editor }: { editor: Editor }) {
  const { uploads } = editor;
  const isScenery = ({ asset }: WorldObject) => uploads.get(asset)?.kind === 'scenery';
  if (!editor.selected.value.some(isScenery)) return null;
  const resize = (scaleOf: (asset: string) => Vec3) => () =>
    editor.change((all) => all.map((one) => (isScenery(one) ? { ...one, scale: scaleOf(one.asset) } : one)));
  return (
    <>
      <button type="button" class="small" onClick={resize(() => [1, 1, 1])}>
        Real size
      </button>
      <button type="button" class="small" onClick={resize((asset) => defaultScale(uploads.get(asset)))}>
        Fit
      </button>
    </>
  );
}
