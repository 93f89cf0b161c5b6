import { expect, test } from 'vitest';
import { chooseTags, MAX_TAGS } from './tag-layout.ts';

const tag = (x, y, distanceM, wasShown = true) => ({ x, y, width: 80, height: 20, distanceM, wasShown });

test('of two tags that overlap, the nearer is shown', () => {
  const [far, near, apart] = [tag(100, 100, 30), tag(150, 110, 5), tag(100, 140, 60)];
  expect(chooseTags([far, near, apart])).toEqual([near, apart]);
});

test('a tag at the margin stays as it was', () => {
  expect(chooseTags([tag(0, 0, 1), tag(82, 0, 2, true)])).toHaveLength(2);
  expect(chooseTags([tag(0, 0, 1), tag(82, 0, 2, false)])).toHaveLength(1);
});

test('a crowd shows only the nearest', () => {
  const crowd = Array.from({ length: 100 }, (_, index) => tag(index * 100, 0, 100 - index));
  expect(chooseTags(crowd)).toEqual(crowd.slice(-MAX_TAGS).reverse());
});
