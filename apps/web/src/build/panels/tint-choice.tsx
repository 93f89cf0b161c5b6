import type { Change, Editor } from '../editor.ts';

const SWATCHES = {
  Red: '#e8483f',
  Orange: '#f58a33',
  Yellow: '#ffc83d',
  Green: '#58b04a',
  Teal: '#25b8ad',
  Blue: '#3d8be8',
  Violet: '#8d66e0',
  Pink: '#ff7fa8',
  Brown: '#94643c',
  White: '#f6f3ea',
  Grey: '#8b939e',
  Black: '#30343c',
};

function tinted(tint: string | undefined): Change {
  return (objects) => objects.map((object) => ({ ...object, tint }));
}

/** `tint` is undefined for none, and null where the selected objects differ. */
export function TintChoice({ editor, tint }: { editor: Editor; tint: string | undefined | null }) {
  const onPicked = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    editor.finishDrag();
    currentTarget.blur();
  };
  return (
    <fieldset class="swatches">
      <legend>Tint</legend>
      <button
        type="button"
        class="no-tint"
        aria-label="No tint"
        title="No tint"
        aria-pressed={tint === undefined}
        onClick={() => editor.change(tinted(undefined))}
      />
      {Object.entries(SWATCHES).map(([name, colour]) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          title={name}
          aria-pressed={tint === colour}
          style={{ background: colour }}
          onClick={() => editor.change(tinted(colour))}
        />
      ))}
      <span class="custom-tint">
        <input
          type="color"
          aria-label="Custom tint"
          title="Custom tint"
          value={tint ?? '#ffffff'}
          onInput={({ currentTarget }) => editor.dragTo(tinted(currentTarget.value))}
          onChange={onPicked}
          onBlur={() => editor.finishDrag()}
        />
      </span>
    </fieldset>
  );
}
