import type { ReadonlySignal } from '@preact/signals';
import type { BuildMode } from '../build/build-mode.ts';
import type { Senses } from '../effects/senses.ts';
import { currentPad } from '../input/bind-devices.ts';
import type { PlayerInput } from '../input/player-input.ts';
import type { Display } from '../scene/display.ts';
import type { ModelLibrary } from '../scene/model-library.ts';
import type { Stage, WelcomeScene } from '../scene/welcome-scene.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import type { Social } from '../social/social.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { FrameGuard } from './frame-guard.ts';
import type { Picture } from './picture.ts';
import { type Ride, roleIn } from './ride.ts';
import type { Visit } from './visit.ts';
import type { Wardrobe } from './wardrobe.ts';

/** After a pause, as in a hidden tab, clips and the camera move on by no more than this. */
const MAX_FRAME_S = 0.5;

interface FrameParts {
  display: Display;
  picture: Picture;
  guard: FrameGuard;
  visit: Visit;
  input: PlayerInput;
  ride: Ride;
  build: BuildMode;
  social: Social;
  senses: Senses;
  welcome: WelcomeScene;
  world: WorldScene;
  diagnostics: Diagnostics | null;
  stage: ReadonlySignal<Stage | null>;
  wardrobe: Wardrobe;
  library: ModelLibrary;
}

/** Runs the page's one frame loop: input, then the world's steps, then drawing, then the interface. */
export function startFrames(parts: FrameParts): void {
  const { display, visit, picture, guard } = parts;
  const clock = { nowMs: performance.now(), dt: 0, shownAtMs: 0 };
  let wasHidden = false;
  document.addEventListener('visibilitychange', () => {
    wasHidden = true;
  });

  const frame = () => {
    display.resolution = picture.resolution;
    display.isHeld = picture.isProbing;
    runFrame(parts, clock.nowMs, clock.dt);
    parts.diagnostics?.sample(visit.view.value, clock.nowMs);
  };
  const onFrame = (shownAtMs: number) => {
    requestAnimationFrame(onFrame);
    picture.sample(shownAtMs - clock.shownAtMs, visit.isInWorld.value && !wasHidden && !display.isLost.value);
    wasHidden = false;
    // The world is advanced to the present moment, not to the frame's nominal time, and the camera must match it.
    const nowMs = performance.now();
    clock.dt = Math.min(MAX_FRAME_S, (nowMs - clock.nowMs) / 1000);
    clock.nowMs = nowMs;
    clock.shownAtMs = shownAtMs;
    guard.run(frame);
  };
  requestAnimationFrame(onFrame);
}

function runFrame(parts: FrameParts, nowMs: number, dt: number): void {
  const { display, visit, input, ride, build, welcome, world, stage, wardrobe, library } = parts;
  // A notice covers the canvas.
  if (visit.connection.value === 'closed') {
    parts.senses.update(null, false, dt);
    return;
  }
  const view = visit.view.value;
  const editor = build.editor.value;
  input.advance(nowMs);
  input.applyPad(visit.isInWorld.value && !editor ? currentPad() : null, dt);
  view?.update(editor ? null : input.read);
  input.setRole(roleIn(view));
  parts.social.refresh(view);
  parts.senses.update(view, editor !== null, dt);
  display.fit();
  editor?.advance(dt);
  const isDrawn = view !== null && world.draw(display, view, input.look, dt, editor?.viewpoint);
  if (!isDrawn && stage.value) welcome.draw(display, wardrobe.lineup.value, stage.value, dt);
  library.freeUnusedAvatars(dt);
  visit.refresh(isDrawn);
  ride.refresh(view, dt);
}
