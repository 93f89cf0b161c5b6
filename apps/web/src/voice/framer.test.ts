import { expect, test } from 'vitest';
import { Framer } from './framer.ts';

function framerScene() {
  const frames = [];
  const framer = new Framer(4, ({ burst, samples }) => frames.push([burst, ...samples]));
  return { framer, frames, feed: (value, count) => framer.feed(new Float32Array(count).fill(value)) };
}

test('nothing from before a press is kept, and a release ends its frame and fades out in the next', () => {
  const { framer, frames, feed } = framerScene();
  feed(9, 10);
  framer.obey({ do: 'start', burst: 3 });
  feed(1, 6);
  framer.obey({ do: 'finish' });
  feed(2, 100);
  expect(frames).toEqual([
    [3, 1, 1, 1, 1],
    [3, 1, 1, 2, 2],
    [3, 2, 1.5, 1, 0.5],
  ]);
});

test('a stop has no tail, even if a release follows, and leaves nothing for the next burst', () => {
  const { framer, frames, feed } = framerScene();
  framer.obey({ do: 'start', burst: 1 });
  feed(1, 3);
  framer.obey({ do: 'stop' });
  framer.obey({ do: 'finish' });
  feed(9, 100);
  framer.obey({ do: 'start', burst: 2 });
  feed(2, 4);
  expect(frames).toEqual([[2, 2, 2, 2, 2]]);
});
