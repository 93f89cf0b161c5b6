/** Cuts the microphone's sound into frames while the button is held. It runs on the audio thread. */

/** After a release: the frame under way and one that fades, as what was said last is still on its way from the device. */
const TAIL_FRAMES = 2;

export type CaptureCommand = { do: 'start'; burst: number } | { do: 'finish' | 'stop' };

export interface CapturedFrame {
  readonly burst: number;
  readonly samples: Float32Array<ArrayBuffer>;
}

export class Framer {
  private readonly emit: (frame: CapturedFrame) => void;
  private readonly samples: Float32Array;
  private burst = 0;
  private filled = 0;
  private framesLeft = 0;

  constructor(frameSamples: number, emit: (frame: CapturedFrame) => void) {
    this.samples = new Float32Array(frameSamples);
    this.emit = emit;
  }

  obey(command: CaptureCommand): void {
    if (command.do === 'start') {
      this.burst = command.burst;
      this.filled = 0;
      this.framesLeft = Number.POSITIVE_INFINITY;
    } else {
      this.framesLeft = Math.min(this.framesLeft, command.do === 'finish' ? TAIL_FRAMES : 0);
    }
  }

  feed(sound: Float32Array): void {
    for (let index = 0; index < sound.length && this.framesLeft > 0; index++) {
      // The last frame fades out, or the burst would end in a click.
      const gain = this.framesLeft === 1 ? 1 - this.filled / this.samples.length : 1;
      this.samples[this.filled++] = (sound[index] as number) * gain;
      if (this.filled < this.samples.length) continue;
      this.filled = 0;
      this.framesLeft--;
      this.emit({ burst: this.burst, samples: this.samples.slice() });
    }
  }
}
