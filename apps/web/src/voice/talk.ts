/** Push-to-talk: when the microphone is asked for, when it sends, and when it is let go. */
import { signal } from '@preact/signals';
import type { VoiceFrame } from '@wingyard/game';
import type { Cancel, Clock } from '@wingyard/net';
import { microphoneObstacle } from './obstacles.ts';

/** A microphone ends its own tail well before this, unless its audio has stalled. */
const LONGEST_TAIL_MS = 500;
const LET_GO_AFTER_MS = 20_000;

export interface Microphone {
  start(): void;
  /** Sends the end of the word, and then nothing. */
  finish(): void;
  /** Sends nothing more, from this moment. */
  stop(): void;
  close(): void;
}

export interface MicrophoneListener {
  frame(frame: VoiceFrame): void;
  lost(error: unknown): void;
}

interface TalkParts {
  clock: Clock;
  open(listener: MicrophoneListener): Promise<Microphone>;
  send(frame: VoiceFrame): void;
}

export class Talk {
  /** `opening` is held, with no microphone yet. */
  readonly state = signal<'idle' | 'opening' | 'sending'>('idle');
  /** Why the microphone last failed. The next press tries again. */
  readonly failure = signal<string | null>(null);
  private readonly parts: TalkParts;
  private microphone: Microphone | null = null;
  private isOpening = false;
  /** False once let go, so that a microphone that is granted afterwards is closed at once. */
  private isWanted = false;
  private timers: Cancel[] = [];

  constructor(parts: TalkParts) {
    this.parts = parts;
  }

  press(): void {
    if (this.state.peek() !== 'idle') return;
    this.cancelTimers();
    this.isWanted = true;
    this.state.value = this.microphone ? 'sending' : 'opening';
    if (this.microphone) this.microphone.start();
    else if (!this.isOpening) void this.open();
  }

  release(): void {
    if (this.state.peek() === 'idle') return;
    const { clock } = this.parts;
    this.state.value = 'idle';
    this.microphone?.finish();
    this.timers = [
      clock.after(LONGEST_TAIL_MS, () => this.microphone?.stop()),
      clock.after(LET_GO_AFTER_MS, () => this.letGo()),
    ];
  }

  /** A release that the player did not make, such as losing focus. It has no tail. */
  cut(): void {
    this.release();
    this.microphone?.stop();
  }

  /** Stops, and gives the microphone back, which puts the browser's indicator out. */
  letGo(): void {
    this.cancelTimers();
    this.isWanted = false;
    this.state.value = 'idle';
    this.microphone?.close();
    this.microphone = null;
  }

  private async open(): Promise<void> {
    this.isOpening = true;
    this.failure.value = null;
    try {
      this.microphone = await this.parts.open({ frame: this.parts.send, lost: (error) => this.fail(error) });
    } catch (error) {
      this.fail(error);
    }
    this.isOpening = false;
    if (!this.isWanted) {
      this.letGo();
    } else if (this.state.peek() === 'opening') {
      this.state.value = 'sending';
      this.microphone?.start();
    }
  }

  private fail(error: unknown): void {
    this.letGo();
    this.failure.value = microphoneObstacle(error);
  }

  private cancelTimers(): void {
    for (const cancel of this.timers.splice(0)) cancel();
  }
}
