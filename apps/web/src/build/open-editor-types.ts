/** What the page and the editor know of each other. The editor's code is loaded only when it is first opened. */
import type { Vec3 } from '@wingyard/game';
import type { FunctionComponent } from 'preact';
import type { Visit } from '../page/visit.ts';
import type { Display } from '../scene/display.ts';
import type { ModelLibrary } from '../scene/model-library.ts';
import type { Viewpoint, WorldScene } from '../scene/world-scene.ts';

export interface EditorHost {
  visit: Visit;
  display: Display;
  world: WorldScene;
  library: ModelLibrary;
  surface: HTMLElement;
}

type Screen = [x: number, y: number] | null;

/** The `build` part of `window.wingyard.state()`. */
export interface BuildState {
  tool: string;
  /** The asset that a click would place. */
  placing: string | null;
  /** Edits that wait for their answer. */
  unsaved: number;
  /** As drawn, in the middle of a drag too. `screen` is the middle of its box. */
  selection: { id: string; asset: string; position: Vec3; rotation: Vec3; scale: Vec3; screen: Screen }[];
  /** The gizmo's `x`, `y`, `z` and `middle`. */
  handles: Record<string, Screen>;
  camera: { position: Vec3; focus: Vec3; fieldOfViewDeg: number };
}

export interface OpenEditor {
  readonly viewpoint: Viewpoint;
  readonly Panels: FunctionComponent;
  /** Call each frame, after the world's update and before it is drawn. */
  advance(dt: number): void;
  describe(): BuildState;
  close(): void;
}
