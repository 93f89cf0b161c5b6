import type { ReadonlySignal } from '@preact/signals';
import type { WorldView } from '@wingyard/game';
import type { Camera, Object3D } from 'three';
import type { Settings } from '../page/settings.ts';
import { SoundGate } from '../sound/sound-gate.ts';
import type { Happening, Motion, Witness } from './happening.ts';
import { Lookout } from './lookout.ts';
import { Particles } from './particles.ts';
import { Wakes } from './wakes.ts';

/** The scene, as far as effects and sounds need it. */
export interface Surroundings {
  readonly rig: { readonly camera: Camera };
  addOverlay(overlay: Object3D): void;
}

/** Turns what happens in a world into dust, splashes and sound. */
export class Senses implements Witness {
  private readonly world: Surroundings;
  private readonly settings: Settings;
  private readonly particles = new Particles();
  private readonly wakes = new Wakes(this.particles);
  private readonly gate: SoundGate;
  private lookout: Lookout | null = null;

  /** `muted` has the identities of those whose chat must make no sound. */
  constructor(world: Surroundings, settings: Settings, muted: ReadonlySignal<ReadonlySet<string>>) {
    this.world = world;
    this.settings = settings;
    this.gate = new SoundGate(settings, muted);
    world.addOverlay(this.particles.root);
  }

  /** Call once a frame, after the view has advanced and before it is drawn. The view is null outside a world. */
  update(view: WorldView | null, isBuilding: boolean, dt: number): void {
    const { particles } = this;
    const { camera } = this.world.rig;
    const terrain = view?.terrain ?? null;
    if (terrain !== particles.terrain || (terrain && view !== this.lookout?.view)) this.watch(view);
    particles.eye.copy(camera.position);
    particles.isCalm = this.settings.reducedMotion.value;
    if (isBuilding) particles.clear();
    this.lookout?.update(isBuilding, dt);
    particles.advance(dt);
    this.gate.sound?.update(view, camera, isBuilding, dt);
  }

  notice(happening: Readonly<Happening>): void {
    this.particles.burst(happening);
    this.gate.sound?.notice(happening);
  }

  follow(motion: Motion): void {
    this.wakes.follow(motion);
    this.gate.sound?.follow(motion);
  }

  private watch(view: WorldView | null): void {
    this.lookout?.stop();
    this.lookout = view?.terrain ? new Lookout(view, view.terrain, this) : null;
    this.particles.terrain = view?.terrain ?? null;
    this.particles.clear();
  }
}
