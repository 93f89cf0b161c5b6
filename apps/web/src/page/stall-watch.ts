import type { WorldView } from '@wingyard/game';

/** Tells the host's silence from the page's own long frame, during which messages wait unread. */
export class StallWatch {
  private bytesAtLastFrame = 0;

  /** Call after each frame. */
  isStalled({ stalled, stats }: Pick<WorldView, 'stalled' | 'stats'>): boolean {
    const hasHeard = stats.bytesIn !== this.bytesAtLastFrame;
    this.bytesAtLastFrame = stats.bytesIn;
    return stalled && !hasHeard;
  }
}
