/** The entry point of the audio thread's script. */
import { Framer } from './framer.ts';

// TypeScript's DOM library lacks the worklet's own scope.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

class Capture extends AudioWorkletProcessor {
  private readonly framer: Framer;

  constructor({ processorOptions }: AudioWorkletNodeOptions) {
    super();
    this.framer = new Framer(processorOptions.frameSamples, (frame) =>
      this.port.postMessage(frame, [frame.samples.buffer]),
    );
    this.port.onmessage = ({ data }) => this.framer.obey(data);
  }

  process(inputs: Float32Array[][]): boolean {
    const sound = inputs[0]?.[0];
    if (sound) this.framer.feed(sound);
    return true;
  }
}

registerProcessor('capture', Capture);
