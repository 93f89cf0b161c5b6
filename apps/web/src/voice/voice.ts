/** Joins talking and hearing to the player's stay in a world. */
import { effect, signal } from '@preact/signals';
import type { WorldView } from '@wingyard/game';
import { systemClock } from '@wingyard/net';
import type { Visit } from '../page/visit.ts';
import type { Social } from '../social/social.ts';
import { audioContext } from '../sound/audio-context.ts';
import { Hearing } from './hearing.ts';
import { standingObstacle } from './obstacles.ts';
import { Talk } from './talk.ts';

/** On a timer of its own, since voices go on in a tab that draws no frames. */
const REFRESH_EVERY_MS = 50;

export class Voice {
  readonly talk: Talk;
  /** Why the button cannot be used at all, if it cannot. */
  readonly obstacle = signal<string | null>(null);
  private readonly social: Social;
  private readonly heading: () => number;

  /** `heading` gives the camera's yaw. */
  constructor(visit: Visit, social: Social, heading: () => number) {
    this.social = social;
    this.heading = heading;
    this.talk = new Talk({
      clock: systemClock,
      open: async (listener) => (await import('./microphone.ts')).openMicrophone(listener),
      send: (frame) => visit.view.peek()?.voice.send(frame),
    });
    effect(() => visit.view.value?.voice.ignore(social.mutedIdentities.value));
    effect(() => {
      const view = visit.view.value;
      if (view && visit.isInWorld.value) return this.attend(view);
    });
  }

  press(): void {
    if (!this.obstacle.peek()) this.talk.press();
  }

  /** Gives the function that ends it all. */
  private attend(view: WorldView): () => void {
    const hearing = new Hearing(view, this.heading);
    const stopHearing = view.voice.onFrame((id, frame) => hearing.hear(id, frame));
    const timer = setInterval(() => this.refresh(view, hearing), REFRESH_EVERY_MS);
    // A phone plays only through a context that a touch has started, so it is made before anyone speaks.
    const prepare = () => view.players.size > 0 && view.settings.voice && audioContext();
    window.addEventListener('touchend', prepare, { passive: true });
    this.obstacle.value = standingObstacle(view);
    return () => {
      window.removeEventListener('touchend', prepare);
      clearInterval(timer);
      stopHearing();
      hearing.close();
      this.talk.letGo();
      this.showSpeaking([]);
    };
  }

  private refresh(view: WorldView, hearing: Hearing): void {
    this.obstacle.value = standingObstacle(view);
    if (this.obstacle.value) this.talk.letGo();
    hearing.refresh(this.social.mutedIdentities.value);
    const isSending = this.talk.state.value === 'sending' && view.connection === 'online';
    this.showSpeaking(isSending && view.me ? [...hearing.speaking, view.me.id] : hearing.speaking);
  }

  private showSpeaking(ids: number[]): void {
    const shown = this.social.speaking.peek();
    if (ids.length !== shown.size || ids.some((id) => !shown.has(id))) this.social.speaking.value = new Set(ids);
  }
}
