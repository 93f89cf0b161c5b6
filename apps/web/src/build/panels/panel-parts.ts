import { type Signal, signal } from '@preact/signals';
import type { Visit } from '../../page/visit.ts';
import type { Commands } from '../commands.ts';
import type { BuildPointer } from '../controls/build-pointer.ts';
import type { Editor } from '../editor.ts';
import type { Group } from '../logic/catalog.ts';
import type { Placer } from '../placer.ts';
import type { BuildCamera } from '../stage/build-camera.ts';
import type { Thumbnails } from '../stage/thumbnails.ts';
import type { Uploader } from '../uploader.ts';

/** What the editor's panels show and act on. */
export interface PanelParts {
  visit: Visit;
  editor: Editor;
  placer: Placer;
  commands: Commands;
  camera: BuildCamera;
  pointer: BuildPointer;
  thumbnails: Thumbnails;
  uploader: Uploader;
  /** The upload whose settings are open in the asset panel. */
  shownUpload: Signal<string | null>;
  /** The group that the asset panel shows, which it remembers while closed. Null for all. */
  assetGroup: Signal<Group | null>;
  isFileOver: Signal<boolean>;
}

/** The same query is in build-sheets.css. */
const roomy = matchMedia('(min-width: 960px) and (min-height: 560px)');

/** Whether panels fit beside the world. If not, one shows at a time, and it closes when it has done its job. */
export const isRoomy = signal(roomy.matches);

roomy.addEventListener('change', () => {
  isRoomy.value = roomy.matches;
});

/** Starts placing an asset. An avatar cannot be placed, so its settings open instead. */
export function choose({ editor, placer, shownUpload }: PanelParts, asset: string): void {
  const isAvatar = editor.view.assets.get(asset)?.kind === 'avatar';
  shownUpload.value = isAvatar ? asset : null;
  if (isAvatar) editor.panel.value = 'assets';
  else placer.start(asset);
  if (!isAvatar && !isRoomy.value) editor.panel.value = null;
}

export async function uploadAndChoose(parts: PanelParts, files: readonly File[]): Promise<void> {
  const asset = await parts.uploader.upload(files);
  if (!asset) return;
  await parts.editor.arrivalOf(asset.id);
  choose(parts, asset.id);
}
