import { useSignal } from '@preact/signals';
import { ASSET_NAME_LIMIT, type Asset, type AssetKind, type Facing } from '@wingyard/game';
import { formatScale } from '../logic/numbers.ts';
import { Options, TypedField } from './fields.tsx';
import { choose, type PanelParts } from './panel-parts.ts';
import { Sheet } from './sheet.tsx';
import { Thumbnail } from './thumbnail.tsx';

const KIND_LABELS: Record<AssetKind, string> = { scenery: 'Scenery', car: 'Car', plane: 'Plane', avatar: 'Avatar' };
const FACING_LABELS: Record<Facing, string> = { '+z': '+Z', '+x': '+X', '-z': '−Z', '-x': '−X' };

export function UploadSettings({ asset, ...parts }: PanelParts & { asset: Asset }) {
  const { visit, editor, uploader, shownUpload, thumbnails } = parts;
  const { id, name, kind, facing, triangles, size } = asset;
  const hasFront = kind !== 'scenery';
  const serveAs = async (wanted: AssetKind) => {
    const sibling = await uploader.change(id, { kind: wanted });
    if (!sibling) return;
    await editor.arrivalOf(sibling.id);
    if (shownUpload.value === id) shownUpload.value = sibling.id;
  };
  const close = () => {
    shownUpload.value = null;
  };
  const rename = (text: string) => uploader.change(id, { name: text });
  const head = <TypedField label="Upload's name" value={name} maxLength={ASSET_NAME_LIMIT} onCommit={rename} />;
  return (
    <Sheet label="Upload" side="left" head={head} onClose={close}>
      <div class="sheet-body form">
        <div class="upload-preview">
          <Thumbnail thumbnails={thumbnails} asset={id} facing={hasFront ? facing : undefined} />
          <p>
            {hasFront && <strong>Its front must point along the arrow. </strong>}
            {triangles.toLocaleString('en')} triangles, {size.map(formatScale).join(' × ')} m
          </p>
        </div>
        {hasFront && (
          <Options
            legend="Front of the file"
            labels={FACING_LABELS}
            chosen={facing}
            onChoose={(wanted) => uploader.change(id, { facing: wanted })}
          />
        )}
        <Options legend="Use as" labels={KIND_LABELS} chosen={kind} onChoose={serveAs} />
        <div class="options">
          {kind !== 'avatar' && (
            <button type="button" class="small strong" onClick={() => choose(parts, id)}>
              Place
            </button>
          )}
          {visit.role.value === 'owner' && <DeleteButton key={id} {...parts} asset={asset} />}
        </div>
      </div>
    </Sheet>
  );
}

/** Asks twice, because undo cannot bring an upload back. */
function DeleteButton({ asset, uploader, placer }: PanelParts & { asset: Asset }) {
  const isAsking = useSignal(false);
  const onClick = () => {
    isAsking.value = !isAsking.value;
    if (isAsking.value) return;
    if (placer.asset.value === asset.id) placer.stop();
    void uploader.remove(asset.id);
  };
  return (
    <button type="button" class="small" onClick={onClick}>
      {isAsking.value ? 'Delete for good?' : 'Delete upload'}
    </button>
  );
}
