import type { Asset } from '@wingyard/game';
import { MathUtils, PerspectiveCamera, Scene, Vector3 } from 'three';
import { BlobShadows } from './blob-shadows.ts';
import { Daylight } from './daylight.ts';
import type { Display, Viewport } from './display.ts';
import { Figure } from './figure.ts';
import { createIslet, ISLET_TOP_M } from './islet.ts';
import { IsletScenery } from './islet-scenery.ts';
import { Landscape } from './landscape.ts';
import type { ModelLibrary } from './model-library.ts';
import type { Quality } from './quality.ts';
import { SKY_RADIUS_M, Sky } from './sky.ts';

const RING_RADIUS_M = 2.5;
const RING_PLACES = 6;
const RING_EASE_PER_S = 7;
/** Slow while the face shows, and quick round the back. */
const FRONT_SPIN_RAD_PER_S = 0.35;
const BACK_SPIN_RAD_PER_S = 2.6;
const COVER_RADIUS_M = 18;
const SHADOW_REACH_M = 11;
/** From over the viewer's shoulder, so that faces are lit. */
const TO_SUN = new Vector3(-0.55, 0.62, 0.56).normalize();
const CHOSEN_SCALE = 1.12;
const WAITING_SCALE = 0.76;
const GREETING_S = 1.8;
const FULL_TURN = 2 * Math.PI;
/** How much of the world the stage shows, measured where the chosen avatar stands. */
const STAGE_WIDTH_M = 4.1;
const STAGE_HEIGHT_M = 2.85;
const CENTRE = new Vector3(0, ISLET_TOP_M, 0);
const EYE = new Vector3(0, ISLET_TOP_M + 2.05, RING_RADIUS_M + 7);
const TARGET = new Vector3(0, ISLET_TOP_M + 1.15, RING_RADIUS_M);

/** The part of the screen that the interface leaves free for the avatars, in CSS pixels. */
export interface Stage extends Viewport {
  x: number;
  y: number;
}

/** The avatars on offer, in order. */
export interface Lineup {
  avatars: readonly { id: string }[];
  chosenIndex: number;
  uploads: ReadonlyMap<string, Asset>;
}

/**
 * The avatar carousel: a ring that turns the chosen avatar to the front. Those that find no room on it come and go
 * at the back, and are not loaded until then.
 */
export class WelcomeScene {
  /** For reduced motion: the avatars do not spin, and the sea and the clouds stand still. */
  isCalm = false;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(40, 1, 0.5, SKY_RADIUS_M * 1.1);
  private readonly sky = new Sky(TO_SUN);
  private readonly blobs = new BlobShadows();
  private readonly figures = new Map<string, Figure>();
  private readonly library: ModelLibrary;
  private readonly islet = createIslet();
  private readonly scenery: IsletScenery;
  private landscape: Landscape | null = null;
  private daylight: Daylight | null = null;
  private hasShadowMap = false;
  private chosen: string | undefined;
  private count = 0;
  private chosenForS = 0;
  /** The index of the avatar at the front, and in between while the ring turns. */
  private front = 0;
  private timeS = 0;

  constructor(library: ModelLibrary, quality: Quality) {
    this.library = library;
    this.scenery = new IsletScenery(library, this.islet);
    this.setQuality(quality);
    this.scene.add(this.sky.root, this.scenery.root, this.blobs.root);
    this.camera.position.copy(EYE);
    this.camera.lookAt(TARGET);
  }

  setQuality(quality: Quality): void {
    this.landscape?.dispose();
    this.daylight?.dispose();
    this.hasShadowMap = quality.shadowMapPx > 0;
    this.landscape = new Landscape(this.islet, { ...quality, coverRadiusM: COVER_RADIUS_M }, TO_SUN);
    this.daylight = new Daylight(this.scene, quality, SHADOW_REACH_M, TO_SUN);
    this.daylight.centreOn(CENTRE);
    this.scene.add(this.landscape.root);
  }

  draw(display: Display, lineup: Lineup, stage: Stage, dt: number): void {
    if (!this.isCalm) this.timeS += dt;
    this.turnRing(lineup, dt);
    this.blobs.clear();
    const angles = this.anglesOnRing(lineup);
    for (const id of this.figures.keys()) if (!angles.has(id)) this.dismiss(id);
    for (const [id, angle] of angles) {
      const figure = this.figures.get(id) ?? this.admit(id);
      // Wider at the back, so that the far avatars are not hidden by the near ones.
      const across = Math.sin(angle) * (1.15 - 0.8 * Math.cos(angle));
      figure.root.position.set(across, 0, Math.cos(angle)).multiplyScalar(RING_RADIUS_M).add(CENTRE);
      this.pose(figure, id === this.chosen, dt);
      figure.show(this.library.avatar(id, lineup.uploads));
      if (!this.hasShadowMap) this.blobs.add(figure.root.position, figure.root.scale.x);
    }
    // The kit is a larger download than an avatar, so it waits its turn.
    if (this.chosen && this.library.avatar(this.chosen, lineup.uploads)) this.scenery.update(this.timeS);
    this.landscape?.update(CENTRE, this.timeS, this.scenery.obstacles);
    this.sky.update(EYE, this.timeS);
    this.frame(stage, display.viewport);
    display.draw(this.scene, this.camera);
  }

  private anglesOnRing({ avatars }: Lineup): Map<string, number> {
    const angles = new Map<string, number>();
    for (const [index, { id }] of avatars.entries()) {
      const place = MathUtils.euclideanModulo(index - this.front + RING_PLACES / 2, avatars.length);
      if (place < RING_PLACES) angles.set(id, (place / RING_PLACES - 0.5) * FULL_TURN);
    }
    return angles;
  }

  private admit(id: string): Figure {
    const figure = new Figure();
    figure.root.scale.setScalar(WAITING_SCALE);
    this.figures.set(id, figure);
    this.scene.add(figure.root);
    return figure;
  }

  private dismiss(id: string): void {
    const figure = this.figures.get(id);
    figure?.hide();
    figure?.root.removeFromParent();
    this.figures.delete(id);
  }

  private turnRing({ avatars, chosenIndex }: Lineup, dt: number): void {
    const chosen = avatars[chosenIndex]?.id;
    this.front = avatars.length === this.count ? easeRound(this.front, chosenIndex, this.count, dt) : chosenIndex;
    this.count = avatars.length;
    this.chosenForS = chosen === this.chosen ? this.chosenForS + dt : 0;
    this.chosen = chosen;
  }

  /** The chosen avatar waves, then turns to show every side. The others wait, a little smaller. */
  private pose(figure: Figure, isChosen: boolean, dt: number): void {
    const isGreeting = isChosen && this.chosenForS < GREETING_S;
    const { rotation, scale } = figure.root;
    figure.animate(isGreeting ? 'wave' : 'idle', 0, dt);
    if (isChosen && !isGreeting && !this.isCalm) rotation.y += spinRate(rotation.y) * dt;
    else rotation.y = easeRound(rotation.y, 0, FULL_TURN, dt);
    scale.setScalar(MathUtils.damp(scale.x, isChosen ? CHOSEN_SCALE : WAITING_SCALE, RING_EASE_PER_S, dt));
  }

  /** Centres the carousel on the stage, and lets the scenery run on under the rest of the page. */
  private frame(stage: Stage, { width, height }: Viewport): void {
    const pixelsPerMetre = Math.max(1, Math.min(stage.width / STAGE_WIDTH_M, stage.height / STAGE_HEIGHT_M));
    const halfHeightM = height / 2 / pixelsPerMetre;
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(halfHeightM / EYE.distanceTo(TARGET)));
    const shiftX = width / 2 - (stage.x + stage.width / 2);
    const shiftY = height / 2 - (stage.y + stage.height / 2);
    this.camera.setViewOffset(width, height, shiftX, shiftY, width, height);
  }
}

function spinRate(yaw: number): number {
  return MathUtils.lerp(FRONT_SPIN_RAD_PER_S, BACK_SPIN_RAD_PER_S, (1 - Math.cos(yaw)) / 2);
}

/** Eases the short way round a circle of length `lap`. */
function easeRound(value: number, goal: number, lap: number, dt: number): number {
  const nearestGoal = goal + lap * Math.round((value - goal) / lap);
  return MathUtils.damp(value, nearestGoal, RING_EASE_PER_S, dt);
}
