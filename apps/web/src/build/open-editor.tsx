/** The editor's entry point, loaded on demand. It only wires the parts together. */
import { signal } from '@preact/signals';
import type { WorldView } from '@wingyard/game';
import { Commands } from './commands.ts';
import { bindBuildKeys } from './controls/build-keys.ts';
import { BuildPointer } from './controls/build-pointer.ts';
import { bindFileDrop } from './controls/file-drop.ts';
import { Editor } from './editor.ts';
import type { EditorHost, OpenEditor } from './open-editor-types.ts';
import { BuildPanels } from './panels/build-panels.tsx';
import { isRoomy, type PanelParts, uploadAndChoose } from './panels/panel-parts.ts';
import { Saver, type Tell } from './saver.ts';
import { BuildStage } from './stage/build-stage.ts';
import { Uploader } from './uploader.ts';

/** Undo reaches back past a spell of playing. */
const savers = new WeakMap<WorldView, Saver>();

export function openEditor(host: EditorHost, view: WorldView, tell: Tell): OpenEditor {
  const { visit, surface } = host;
  const saver = savers.get(view) ?? new Saver(view, tell);
  savers.set(view, saver);
  const editor = new Editor(view, saver, tell);
  const stage = new BuildStage(host, editor);
  const { camera, placer, surfaces, gizmo, thumbnails } = stage;
  const commands = new Commands(editor, placer, camera, surfaces);
  const pointer = new BuildPointer({ editor, placer, camera, gizmo, surfaces });
  const parts: PanelParts = {
    ...{ visit, editor, placer, commands, camera, pointer, thumbnails },
    uploader: new Uploader(visit.api, tell),
    shownUpload: signal(null),
    assetGroup: signal(null),
    isFileOver: signal(false),
  };
  if (isRoomy.value) editor.panel.value = 'assets';

  const binding = new AbortController();
  pointer.bind(surface, binding.signal);
  bindBuildKeys({ editor, commands, camera, pointer }, binding.signal);
  bindFileDrop(parts.isFileOver, (files) => void uploadAndChoose(parts, files), binding.signal);

  return {
    viewpoint: camera,
    Panels: () => <BuildPanels {...parts} />,
    advance(dt) {
      editor.refresh();
      stage.update(dt);
    },
    describe: () => stage.describe(),
    close() {
      binding.abort();
      stage.dispose();
    },
  };
}
