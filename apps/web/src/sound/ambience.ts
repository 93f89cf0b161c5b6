/** The sounds of the place itself: wind, surf and now and then a bird. */
import type { Terrain } from '@wingyard/game';
import { MathUtils, Vector3 } from 'three';
import type { Ear } from './ear.ts';
import { Glide } from './glide.ts';
import type { OneShots } from './one-shots.ts';
import { findShore, hasBirds, SURF_RANGE_M, windAt } from './outdoors.ts';
import { loopNoise } from './synthesis.ts';

const { lerp, randFloat } = MathUtils;

const WIND = { level: 0.34, calmHz: 330, fullHz: 950 };
const SURF = { level: 0.3, ebbHz: 420, breakHz: 1700, waveS: 7.3 };
const BIRDS = ['warbler', 'finch', 'warbler', 'finch', 'dove'] as const;
const BIRD_WAIT_S = { least: 4, most: 13 };
const BIRD_AWAY_M = { least: 8, most: 22 };

/** Noise through a low-pass filter. */
class Rush {
  readonly level: Glide;
  readonly hz: Glide;
  readonly pan: Glide;

  constructor(output: AudioNode, noise: AudioBuffer, offsetS: number) {
    const { context } = output;
    // Speakers cannot play what lies below this, and it would only work the limiter.
    const floor = new BiquadFilterNode(context, { type: 'highpass', frequency: 110, Q: -3 });
    const filter = new BiquadFilterNode(context, { frequency: 300, Q: 0 });
    const volume = new GainNode(context, { gain: 0 });
    const direction = new StereoPannerNode(context);
    loopNoise(context, noise, offsetS)
      .connect(floor)
      .connect(filter)
      .connect(volume)
      .connect(direction)
      .connect(output);
    this.level = new Glide(context, volume.gain);
    this.hz = new Glide(context, filter.frequency);
    this.pan = new Glide(context, direction.pan);
  }
}

const place = new Vector3();

export class Ambience {
  private readonly ear: Ear;
  private readonly shots: OneShots;
  private readonly wind: Rush;
  private readonly surf: Rush;
  private timeS = 0;
  private birdWaitS = BIRD_WAIT_S.least;

  constructor(output: AudioNode, noise: AudioBuffer, ear: Ear, shots: OneShots) {
    this.ear = ear;
    this.shots = shots;
    this.wind = new Rush(output, noise, 0.5);
    this.surf = new Rush(output, noise, 2.5);
  }

  update(terrain: Terrain, speed: number, dt: number): void {
    this.timeS += dt;
    this.blow(speed);
    this.breakWaves(terrain);
    this.birdWaitS -= dt;
    if (this.birdWaitS > 0) return;
    this.birdWaitS = randFloat(BIRD_WAIT_S.least, BIRD_WAIT_S.most);
    if (hasBirds(terrain, this.ear.position, speed)) this.sing();
  }

  hush(): void {
    this.wind.level.to(0);
    this.surf.level.to(0);
  }

  private blow(speed: number): void {
    const { timeS, wind } = this;
    const strength = windAt(this.ear.position.y, speed);
    const gust = 0.6 * Math.sin(0.47 * timeS) + 0.4 * Math.sin(1.13 * timeS);
    wind.level.to(WIND.level * strength * (1 + 0.25 * gust));
    wind.hz.to(lerp(WIND.calmHz, WIND.fullHz, strength) * (1 + 0.2 * gust));
    wind.pan.to(0.25 * Math.sin(0.21 * timeS));
  }

  private breakWaves(terrain: Terrain): void {
    const { ear, surf, timeS } = this;
    if (!findShore(terrain, ear.position, place)) {
      surf.level.to(0);
      return;
    }
    // A wave breaks quickly and draws back slowly, and no two are the same size.
    const phase = (timeS / SURF.waveS) % 1;
    const swell = Math.sin(Math.PI * phase ** 0.65) ** 2 * (0.8 + 0.2 * Math.sin(0.31 * timeS));
    surf.level.to(SURF.level * ear.gainOf(place, SURF_RANGE_M) * lerp(0.35, 1, swell));
    surf.hz.to(lerp(SURF.ebbHz, SURF.breakHz, swell));
    surf.pan.to(0.6 * ear.panOf(place));
  }

  private sing(): void {
    const awayM = randFloat(BIRD_AWAY_M.least, BIRD_AWAY_M.most);
    place.setFromCylindricalCoords(awayM, randFloat(0, 2 * Math.PI), 0).add(this.ear.position);
    this.shots.play(BIRDS[MathUtils.randInt(0, BIRDS.length - 1)] ?? 'warbler', 1, place);
  }
}
