import { MODEL_URLS } from 'virtual:game-assets';
import { computed, effect, signal } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { BuildMode } from './build/build-mode.ts';
import { Senses } from './effects/senses.ts';
import { openHostedWorld } from './hosting/open-hosted-world.ts';
import { bindDevices, claimSurface } from './input/bind-devices.ts';
import { PlayerInput } from './input/player-input.ts';
import { Diagnostics } from './page/diagnostics.ts';
import { FrameGuard } from './page/frame-guard.ts';
import { startFrames } from './page/frames.ts';
import type { HostedWorld } from './page/hosted-world.ts';
import { readOptions } from './page/options.ts';
import { readState } from './page/page-state.ts';
import { PhysicsLoad } from './page/physics-load.ts';
import { Picture } from './page/picture.ts';
import { Preferences } from './page/preferences.ts';
import { Ride } from './page/ride.ts';
import { Settings } from './page/settings.ts';
import { Visit } from './page/visit.ts';
import { Wardrobe } from './page/wardrobe.ts';
import { Display } from './scene/display.ts';
import { ModelLibrary } from './scene/model-library.ts';
import { QUALITIES } from './scene/quality.ts';
import { type Stage, WelcomeScene } from './scene/welcome-scene.ts';
import { WorldScene } from './scene/world-scene.ts';
import { Social } from './social/social.ts';
import { App } from './ui/app.tsx';
import { LoadFailed, NoWebGl } from './ui/notices.tsx';
import { Voice } from './voice/voice.ts';

const surface = document.getElementById('surface') as HTMLCanvasElement;
const tagLayer = document.getElementById('tags') as HTMLElement;
const interfaceRoot = document.getElementById('interface') as HTMLElement;

const isTouchDevice = matchMedia('(pointer: coarse)').matches;
const options = readOptions(new URL(location.href), isTouchDevice);
const settings = new Settings();
const picture = new Picture(options, settings.quality);
const opened = Display.open(surface, QUALITIES[picture.tier.value]);

if (!opened) {
  giveUp(<NoWebGl />);
} else if (options.browserHost) {
  openHostedWorld(options.browserHost).then(
    (hosted) => start(opened, hosted),
    (error) => giveUp(<LoadFailed cause={String(error)} />),
  );
} else {
  start(opened, null);
}

function giveUp(notice: ComponentChild): void {
  interfaceRoot.replaceChildren();
  render(notice, interfaceRoot);
  window.wingyard = { state: () => readState('closed', null, { frame: 0, calls: 0, triangles: 0 }) };
}

function start(display: Display, hosted: HostedWorld | null): void {
  interfaceRoot.replaceChildren();
  const preferences = new Preferences();
  const { quality } = display;
  const physics = new PhysicsLoad();
  const library = new ModelLibrary(MODEL_URLS);
  const social = new Social();
  const welcome = new WelcomeScene(library, quality);
  const world = new WorldScene(library, quality, tagLayer, social);
  const senses = new Senses(world, settings, social.mutedIdentities);
  const ride = new Ride((x, y) => world.rig.rayAt(x, y));
  const input = new PlayerInput(ride);
  const visit = new Visit(options, hosted, physics.ready, () => preferences.profile());
  const diagnostics = options.debug ? new Diagnostics(display, world, picture) : null;
  const build = new BuildMode({ visit, display, world, library, surface }, options.edit);
  const voice = new Voice(visit, social, () => world.rig.camera.rotation.y - Math.PI);
  const wardrobe = new Wardrobe(preferences.avatar, visit);
  const stage = signal<Stage | null>(null);
  const isMenuOpen = signal(false);
  const guard = new FrameGuard();
  const isDisplayLost = computed(() => display.isLost.value || guard.isBroken.value);

  void physics.ready.then(() => library.loadAhead());
  library.useUploads({
    renderer: display.renderer,
    fetchFile: async (id) => (await visit.api.request('GET', visit.api.inWorld(`/assets/${id}`))).arrayBuffer(),
  });
  if (isTouchDevice) input.use('touch');
  claimSurface(input, surface);
  window.addEventListener('storage', () => social.mutes.reload());
  effect(() => {
    const isPlaying = visit.isInWorld.value && !isMenuOpen.value && !isDisplayLost.value;
    if (isPlaying && !build.editor.value) return bindDevices(input, surface, preferences.touchStyle.value);
  });
  effect(() => {
    if (!visit.view.value) world.clear();
  });
  effect(() => {
    // A builder may have edits waiting, and steps to undo.
    if (!build.editor.value) visit.newVersion.reloadIfOtherThan(visit.standing.info.value?.build);
  });
  hosted?.own?.failure.subscribe((failure) => failure && visit.leave());
  picture.tier.subscribe((tier) => {
    if (display.quality === QUALITIES[tier]) return;
    display.quality = QUALITIES[tier];
    world.setQuality(display.quality);
    welcome.setQuality(display.quality);
  });
  settings.reducedMotion.subscribe((isReduced) => {
    world.isCalm = isReduced;
    welcome.isCalm = isReduced;
  });

  window.wingyard = {
    state: () => readState(visit.connection.value, world, display.totals, build.editor.value?.describe()),
  };
  render(
    <App
      {...{
        visit,
        preferences,
        settings,
        wardrobe,
        physics,
        input,
        ride,
        build,
        social,
        voice,
        diagnostics,
        stage,
        isMenuOpen,
        isDisplayLost,
      }}
    />,
    interfaceRoot,
  );
  startFrames({
    display,
    picture,
    guard,
    senses,
    social,
    visit,
    input,
    ride,
    build,
    welcome,
    world,
    diagnostics,
    stage,
    wardrobe,
    library,
  });
  if (visit.canResume) void visit.enter();
}
