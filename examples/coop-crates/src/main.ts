import { init } from '@dimforge/rapier3d-compat';
import { tabToken, watchBrowser } from '@wingyard/net/browser';
import { findWayIn } from './net/way-in.ts';
import { Quay } from './play/quay.ts';
import { watchControls } from './view/controls.ts';
import { createHud, element } from './view/hud.ts';
import { Stage } from './view/stage.ts';

const wayIn = findWayIn();
await init();

// A guest who reloads gets their own character back.
const player = tabToken('coop-crates:player');
const quay = new Quay({ connect: wayIn.connect, token: player.token });
quay.client.on('status', () => player.keep(quay.client.token));
watchBrowser(quay.client);

const canvas = element<HTMLCanvasElement>('canvas');
const stage = new Stage(canvas, quay);
const readStick = watchControls(canvas, () => quay.useCar());
const updateHud = createHud(quay, wayIn);

let lastMs: number | null = null;
requestAnimationFrame(function frame(nowMs) {
  const elapsedMs = nowMs - (lastMs ?? nowMs);
  lastMs = nowMs;
  stage.draw(elapsedMs, quay.advance(elapsedMs, readStick()));
  updateHud();
  requestAnimationFrame(frame);
});

// For the console, and for tests.
Object.assign(window, { quay });
