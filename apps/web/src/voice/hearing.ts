/** Who is speaking near the player in one stay in a world, and the playing of what they say. */
import type { VoiceFrame, WorldView } from '@wingyard/game';
import { audioContext } from '../sound/audio-context.ts';
import { OUT_OF_EARSHOT, type Placement, placeVoice } from './placement.ts';
import type { Playback } from './playback.ts';

/** Covers the gaps between bunches of frames, and what is still in the jitter buffer. */
const MARK_LASTS_MS = 400;
/** Until then a speaker keeps their decoder, and what their jitter buffer has learnt. */
const FREE_AFTER_MS = 10_000;
/** The newest frames are kept while the playback's code loads, so that the first word is heard. */
const MAX_EARLY_FRAMES = 8;
const LOAD_AGAIN_AFTER_MS = 5000;

export class Hearing {
  private readonly view: WorldView;
  private readonly heading: () => number;
  private readonly heardAtMs = new Map<number, number>();
  private playback: Playback | null = null;
  private readonly early: [id: number, frame: VoiceFrame][] = [];
  private loadedAtMs = Number.NEGATIVE_INFINITY;
  private isClosed = false;

  constructor(view: WorldView, heading: () => number) {
    this.view = view;
    this.heading = heading;
  }

  /** It goes by what arrives, so it is right even in a browser that cannot play it. */
  get speaking(): number[] {
    const sinceMs = performance.now() - MARK_LASTS_MS;
    return [...this.heardAtMs].filter(([, atMs]) => atMs > sinceMs).map(([id]) => id);
  }

  hear(id: number, frame: VoiceFrame): void {
    this.heardAtMs.set(id, performance.now());
    if (this.playback) {
      this.playback.play(id, frame, this.placementOf(id));
      return;
    }
    this.early.push([id, frame]);
    if (this.early.length > MAX_EARLY_FRAMES) this.early.shift();
    void this.load();
  }

  /** Follows the speakers as they move, and at once drops those who have gone or been muted. */
  refresh(mutedIdentities: ReadonlySet<string>): void {
    // A hidden tab draws no frames, so nothing else would move the players.
    if (document.hidden && this.heardAtMs.size > 0) this.view.update(null);
    for (const [id, atMs] of this.heardAtMs) {
      const player = this.view.players.get(id);
      const isSilenced = !player || player.muted || mutedIdentities.has(player.identity) || !this.view.settings.voice;
      if (isSilenced || performance.now() - atMs > FREE_AFTER_MS) {
        this.heardAtMs.delete(id);
        this.playback?.free(id);
      } else {
        this.playback?.move(id, this.placementOf(id));
      }
    }
  }

  close(): void {
    this.isClosed = true;
    this.playback?.close();
  }

  private placementOf(id: number): Placement {
    const { me, players } = this.view;
    const speaker = players.get(id);
    return me && speaker ? placeVoice(speaker, me, this.heading()) : OUT_OF_EARSHOT;
  }

  private async load(): Promise<void> {
    if (typeof AudioDecoder === 'undefined' || performance.now() - this.loadedAtMs < LOAD_AGAIN_AFTER_MS) return;
    this.loadedAtMs = performance.now();
    const context = audioContext();
    const loaded = await import('./playback.ts').catch(() => null);
    if (!context || !loaded || this.isClosed || this.playback) return;
    this.playback = new loaded.Playback(context);
    for (const [id, frame] of this.early.splice(0)) {
      if (this.heardAtMs.has(id)) this.playback.play(id, frame, this.placementOf(id));
    }
  }
}
