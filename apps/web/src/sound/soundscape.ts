/** All of the game's own sounds, loaded on demand. It only wires the parts together. */
import type { ReadonlySignal } from '@preact/signals';
import type { ChatLine, WorldView } from '@wingyard/game';
import { type Camera, MathUtils, Vector3 } from 'three';
import type { Happening, HappeningKind, Motion, Witness } from '../effects/happening.ts';
import { Ambience } from './ambience.ts';
import { Ear } from './ear.ts';
import { Engine } from './engine.ts';
import { Master } from './master.ts';
import { OneShots, renderBank, type SoundBank } from './one-shots.ts';
import type { SoundName } from './recipes.ts';
import { createNoise } from './synthesis.ts';
import { MAX_ENGINES, TrafficNoise } from './traffic-noise.ts';

type Muted = ReadonlySignal<ReadonlySet<string>>;

/** Running sounds ease from one setting to the next, so they need none for each frame. */
const RETUNE_EVERY_S = 0.05;
const WEAKEST_GAIN = 0.3;
/** No body moves faster. The ear only seems to when it is moved at once. */
const FASTEST_M_S = 90;
const EAR_EASE_PER_S = 8;
/** The game's own buttons, such as Jump and the microphone, are left out. */
const BUTTONS = 'button:not(.press), a[href], summary, input[type=checkbox], input[type=radio]';

/** Any other happening has a sound of its own name, and a step has its surface's. */
const BORROWED = { ripple: null, ditch: 'sink' } satisfies Partial<Record<HappeningKind, SoundName | null>>;

export async function openSoundscape(context: BaseAudioContext, muted: Muted): Promise<Soundscape> {
  const noise = createNoise();
  return new Soundscape(context, noise, await renderBank(noise), muted);
}

const moved = new Vector3();

export class Soundscape implements Witness {
  private readonly ear = new Ear();
  private readonly earVelocity = new Vector3();
  private readonly master: Master;
  private readonly shots: OneShots;
  private readonly traffic: TrafficNoise;
  private readonly ambience: Ambience;
  private readonly muted: Muted;
  private view: WorldView | null = null;
  private stopListening: (() => void) | undefined;
  private isBuilding = false;
  private objectCount = 0;
  private sinceRetunedS = 0;

  constructor(context: BaseAudioContext, noise: AudioBuffer, bank: SoundBank, muted: Muted) {
    const engines = Array.from({ length: MAX_ENGINES }, (_, index) => new Engine(context, noise, index));
    this.muted = muted;
    this.master = new Master(context);
    this.shots = new OneShots(this.master.input, bank, this.ear);
    this.traffic = new TrafficNoise(this.master.input, this.ear, engines);
    this.ambience = new Ambience(this.master.input, noise, this.ear, this.shots);
    document.addEventListener('click', (event) => this.hearClick(event), { capture: true });
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.master.setVolume(volume);
  }

  notice({ kind, surface, strength, position }: Readonly<Happening>): void {
    const own = kind === 'step' ? surface : kind;
    const name = own === 'ripple' || own === 'ditch' ? BORROWED[own] : own;
    if (name) this.shots.play(name, MathUtils.lerp(WEAKEST_GAIN, 1, strength), position);
  }

  follow(motion: Motion): void {
    this.traffic.follow(motion);
  }

  /** Call once a frame, after `follow` has had every vehicle. */
  update(view: WorldView | null, camera: Camera, isBuilding: boolean, dt: number): void {
    if (view !== this.view) this.listenTo(view);
    this.hearPlacing(view?.objects.size ?? 0, isBuilding);
    this.isBuilding = isBuilding;
    this.moveEar(camera, dt);
    this.sinceRetunedS += dt;
    const isDue = this.sinceRetunedS >= RETUNE_EVERY_S && this.master.input.context.state === 'running';
    this.traffic.update(dt, isDue, this.earVelocity);
    if (!isDue) return;
    if (view?.terrain) this.ambience.update(view.terrain, this.earVelocity.length(), this.sinceRetunedS);
    else this.ambience.hush();
    this.sinceRetunedS = 0;
  }

  /** A builder listens from the camera, which makes no wind. */
  private moveEar(camera: Camera, dt: number): void {
    const { ear } = this;
    const body = this.isBuilding ? undefined : this.view?.me?.position;
    moved.copy(ear.position);
    if (body) ear.position.fromArray(body);
    else ear.position.copy(camera.position);
    ear.faceAs(camera);
    moved.subVectors(ear.position, moved);
    if (body && dt > 0 && moved.length() < FASTEST_M_S * dt) moved.divideScalar(dt);
    else moved.set(0, 0, 0);
    this.earVelocity.lerp(moved, 1 - Math.exp(-EAR_EASE_PER_S * dt));
  }

  private listenTo(view: WorldView | null): void {
    this.stopListening?.();
    this.stopListening = view?.onChat((line) => this.hearChat(line));
    this.view = view;
  }

  private hearChat({ from }: ChatLine): void {
    const isOwn = from === this.view?.me;
    const isHeard = isOwn || !(this.isBuilding || this.muted.peek().has(from.identity));
    if (isHeard && this.master.isOn) this.shots.play('chat');
  }

  private hearPlacing(objectCount: number, isBuilding: boolean): void {
    if (isBuilding && this.isBuilding && objectCount > this.objectCount) this.shots.play('place');
    this.objectCount = objectCount;
  }

  private hearClick({ target }: MouseEvent): void {
    if (this.master.isOn && target instanceof Element && target.closest(BUTTONS)) this.shots.play('press');
  }
}
