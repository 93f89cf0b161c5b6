import { Group, Vector3 } from 'three';
import { lookOf } from '../../scene/asset-look.ts';
import type { Editor } from '../editor.ts';
import type { BuildState, EditorHost } from '../open-editor-types.ts';
import { Placer, SPAWN } from '../placer.ts';
import { BuildCamera } from './build-camera.ts';
import { Ghost } from './ghost.ts';
import { Gizmo } from './gizmo.ts';
import { Outlines } from './outlines.ts';
import { spawnMarker } from './spawn-marker.ts';
import { type Point, Surfaces } from './surfaces.ts';
import { Thumbnails } from './thumbnails.ts';

/** All that the editor adds to the scene, drawn each frame from its state. */
export class BuildStage {
  readonly camera: BuildCamera;
  readonly surfaces: Surfaces;
  readonly placer: Placer;
  readonly gizmo: Gizmo;
  readonly thumbnails: Thumbnails;
  private readonly host: EditorHost;
  private readonly editor: Editor;
  private readonly ghost: Ghost;
  private readonly outlines = new Outlines();
  private readonly marker = spawnMarker();
  private readonly root = new Group();
  private assetsRevision = 0;

  constructor(host: EditorHost, editor: Editor) {
    const { world, display, library, surface } = host;
    const { view } = editor;
    const look = (asset: string) => (asset === SPAWN ? spawnMarker() : lookOf(library, asset, view.assets));
    this.host = host;
    this.editor = editor;
    this.camera = new BuildCamera(world.rig.camera, new Vector3(...(view.me?.position ?? [])), surface);
    this.surfaces = new Surfaces(editor, world.objects, this.camera.camera, display.viewport);
    this.placer = new Placer(editor, this.surfaces);
    this.gizmo = new Gizmo(editor, this.surfaces, this.camera.camera);
    this.thumbnails = new Thumbnails(display.renderer, look);
    this.ghost = new Ghost(look);
    world.addOverlay(this.root.add(this.marker, this.ghost.root, this.outlines.root, this.gizmo.root));
  }

  update(dt: number): void {
    const { display, world } = this.host;
    const { view, spawn, overrides, selected } = this.editor;
    if (view.terrain) this.camera.update(view.terrain, display.viewport, dt);
    world.objects.setPreview(overrides.value);
    this.outlines.update(selected.value, (asset) => world.objects.localBox(asset));
    this.gizmo.update(display.viewport.height);
    // An upload may have been turned round or deleted.
    if (view.assetsRevision !== this.assetsRevision) this.ghost.clear();
    this.assetsRevision = view.assetsRevision;
    this.ghost.show(this.placer.ghost());
    if (spawn) this.marker.position.set(...spawn.position);
    this.marker.rotation.y = spawn?.yaw ?? 0;
    if (!display.isLost.value) this.thumbnails.drawSome();
  }

  describe(): BuildState {
    const { editor, surfaces, camera } = this;
    const pair = (point: Point | null): [number, number] | null => point && [point.x, point.y];
    const selection = editor.selected.value.map((object) => {
      const screen = pair(surfaces.screenOf(surfaces.boxOf([object]).getCenter(new Vector3())));
      return { ...structuredClone(object), screen };
    });
    return {
      tool: editor.tool.value,
      placing: this.placer.asset.value,
      unsaved: editor.saver.unsaved.value.length,
      selection,
      handles: Object.fromEntries(Object.entries(this.gizmo.handles()).map(([name, at]) => [name, pair(at)])),
      camera: {
        position: camera.camera.position.toArray(),
        focus: camera.focus.toArray(),
        fieldOfViewDeg: camera.camera.fov,
      },
    };
  }

  dispose(): void {
    this.host.world.objects.setPreview(new Map());
    this.root.removeFromParent();
    this.ghost.clear();
    for (const part of [this.camera, this.gizmo, this.outlines]) part.dispose();
  }
}
