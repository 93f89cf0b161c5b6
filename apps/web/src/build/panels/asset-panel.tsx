import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NO_UPLOADS } from '../../page/server-api.ts';
import { allEntries, type Entry, GROUPS, type Group, matches } from '../logic/catalog.ts';
import { choose, type PanelParts, uploadAndChoose } from './panel-parts.ts';
import { SearchField, Sheet } from './sheet.tsx';
import { Thumbnail } from './thumbnail.tsx';
import { ToolButton, ToolIcon } from './tool-button.tsx';
import { UploadSettings } from './upload-settings.tsx';

export function AssetPanel(parts: PanelParts) {
  const { editor, shownUpload, assetGroup } = parts;
  const query = useSignal('');
  const tiles = useRef<HTMLUListElement>(null);
  const showChosen = (block: ScrollLogicalPosition) => () => {
    tiles.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block });
  };
  // On a phone the panel closes after each choice, and the next piece is often near the last.
  useLayoutEffect(showChosen('center'), []);
  // A new upload is chosen by itself, wherever the list has been scrolled to.
  useLayoutEffect(showChosen('nearest'), [parts.placer.asset.value]);
  const upload = editor.uploads.get(shownUpload.value ?? '');
  if (upload) return <UploadSettings {...parts} asset={upload} />;

  // A search looks through every group.
  const group = query.value.trim() ? null : assetGroup.value;
  const entries = allEntries(editor.uploads).filter((entry) =>
    group ? entry.group === group : matches(entry, query.value),
  );
  const show = (wanted: Group | null) => () => {
    assetGroup.value = wanted;
    query.value = '';
  };
  const close = () => {
    editor.panel.value = null;
  };
  const noUploadsYet = parts.visit.hosted ? NO_UPLOADS : 'Upload a GLB, glTF or VRM, or drop one on the page.';
  const head = (
    <>
      <SearchField label="Search assets" query={query} />
      {!parts.visit.hosted && <UploadButton {...parts} />}
    </>
  );
  return (
    <Sheet label="Assets" side="left" head={head} onClose={close}>
      <div class="groups">
        {[null, ...GROUPS].map((each) => (
          <button key={each} type="button" class="small" aria-pressed={each === group} onClick={show(each)}>
            {each ?? 'All'}
          </button>
        ))}
      </div>
      <ul class="sheet-body tiles" key={group} ref={tiles}>
        {entries.map((entry) => (
          <Tile key={entry.id} {...parts} entry={entry} />
        ))}
        {entries.length === 0 && <li class="empty">{group ? noUploadsYet : 'Nothing matches.'}</li>}
      </ul>
    </Sheet>
  );
}

function Tile({ entry: { id, label, group }, ...parts }: PanelParts & { entry: Entry }) {
  const showSettings = () => {
    parts.shownUpload.value = id;
  };
  return (
    <li>
      <button
        type="button"
        class="tile"
        aria-pressed={parts.placer.asset.value === id}
        onClick={() => choose(parts, id)}
      >
        <Thumbnail thumbnails={parts.thumbnails} asset={id} />
        <bdi>{label}</bdi>
      </button>
      {group === 'Uploads' && (
        <button type="button" class="tile-settings" aria-label={`Settings of ${label}`} onClick={showSettings}>
          <ToolIcon name="details" />
        </button>
      )}
    </li>
  );
}

function UploadButton(parts: PanelParts) {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // The same file can then be picked again.
    currentTarget.value = '';
    void uploadAndChoose(parts, files);
  };
  return (
    <>
      <ToolButton
        icon="upload"
        label="Upload"
        hint="GLB, glTF with its side files, zip or VRM"
        onPress={() => picker.current?.click()}
      />
      {/* No `accept`: phones grey out the file types that they do not know. */}
      <input ref={picker} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
