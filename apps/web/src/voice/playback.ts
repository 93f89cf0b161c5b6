/** Plays the other players' voices. Loaded when the first of them speaks. */
import type { VoiceFrame } from '@wingyard/game';
import type { Placement } from './placement.ts';
import { Speaker } from './speaker.ts';

/** Six loud voices at once would otherwise clip. */
const LIMITER = { threshold: -6, knee: 6, ratio: 12, attack: 0.003, release: 0.2 };

export class Playback {
  private readonly limiter: DynamicsCompressorNode;
  private readonly speakers = new Map<number, Speaker>();

  constructor(context: AudioContext) {
    this.limiter = new DynamicsCompressorNode(context, LIMITER);
    this.limiter.connect(context.destination);
  }

  /** Speech that comes while the context is suspended is dropped: it would be stale when it resumed. */
  play(id: number, frame: VoiceFrame, placement: Placement): void {
    if (this.limiter.context.state !== 'running') {
      this.free(id);
      return;
    }
    const speaker = this.speakers.get(id) ?? new Speaker(this.limiter, placement);
    this.speakers.set(id, speaker);
    speaker.hear(frame);
  }

  move(id: number, placement: Placement): void {
    this.speakers.get(id)?.moveTo(placement);
  }

  free(id: number): void {
    this.speakers.get(id)?.close();
    this.speakers.delete(id);
  }

  close(): void {
    for (const id of this.speakers.keys()) this.free(id);
    this.limiter.disconnect();
  }
}
