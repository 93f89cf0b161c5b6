import { signal } from '@preact/signals';
import type { QualityName } from '../scene/quality.ts';
import { Governor } from './governor.ts';
import type { PageOptions } from './options.ts';
import type { QualityChoice, Settings } from './settings.ts';

/** The tier and resolution in force: those that the address or the player chose, or else the governor's. */
export class Picture {
  readonly tier = signal<QualityName>('medium');
  /** A share of the tier's own, along each side. */
  resolution = 1;
  private readonly firstTier: QualityName;
  private governor: Governor | null = null;

  constructor(options: Pick<PageOptions, 'pinnedQuality' | 'bestQuality'>, chosen: Settings['quality']) {
    this.firstTier = options.bestQuality;
    // The address holds until the player chooses something in this page.
    let fromAddress = options.pinnedQuality;
    chosen.subscribe((choice) => {
      this.choose(fromAddress ?? choice);
      fromAddress = null;
    });
  }

  get isAdapting(): boolean {
    return this.governor !== null;
  }

  /** While true, frames must not be drawn. */
  get isProbing(): boolean {
    return this.governor?.isProbing ?? false;
  }

  /** Call before each frame. Only frames of play in a visible page say what the device can do. */
  sample(frameMs: number, isPlaying: boolean): void {
    const { governor } = this;
    if (!governor) return;
    if (isPlaying) governor.sample(frameMs);
    else governor.rest();
    this.resolution = governor.rung.resolution;
    this.tier.value = governor.rung.tier;
  }

  private choose(choice: QualityChoice): void {
    this.governor = choice === 'auto' ? new Governor(this.firstTier) : null;
    this.resolution = 1;
    this.tier.value = choice === 'auto' ? this.firstTier : choice;
  }
}
