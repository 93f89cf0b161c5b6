import { afterEach, expect, test, vi } from 'vitest';
import { BurstDecoder } from './burst-decoder.ts';

const DAMAGED = 0;

afterEach(() => vi.unstubAllGlobals());

/** A packet's one byte gives its length in tens of milliseconds. As in a browser, an error closes the decoder. */
function decoderScene() {
  const [decoders, played] = [[], []];
  vi.stubGlobal(
    'EncodedAudioChunk',
    class {
      constructor({ data }) {
        this.data = data;
      }
    },
  );
  vi.stubGlobal(
    'AudioDecoder',
    class {
      constructor(listener) {
        this.listener = listener;
        decoders.push(this);
      }
      configure() {
        this.state = 'configured';
      }
      close() {
        this.state = 'closed';
      }
      decode({ data: [length] }) {
        if (length !== DAMAGED) return this.listener.output({ numberOfFrames: 480 * length, copyTo() {}, close() {} });
        this.close();
        this.listener.error(new Error('damaged'));
      }
    },
  );
  const decoder = new BurstDecoder(({ burst }, samples) => played.push([burst, samples.length]));
  return { decoder, decoders, played, hear: (burst, byte) => decoder.decode({ burst, opus: Uint8Array.of(byte) }) };
}

test('a damaged packet ends its burst alone, and every decoder is closed in the end', () => {
  const { decoder, decoders, played, hear } = decoderScene();
  for (const byte of [4, DAMAGED, 4, 4]) hear(1, byte);
  hear(2, 4);
  decoder.close();
  expect(played.map(([burst]) => burst)).toEqual([1, 2]);
  expect(decoders.map(({ state }) => state)).toEqual(['closed', 'closed']);
});

test('a packet that holds 120 ms fills only its own 40', () => {
  const { played, hear } = decoderScene();
  hear(1, 12);
  expect(played).toEqual([[1, 1920]]);
});
