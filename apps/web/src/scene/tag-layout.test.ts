import { expect, test } from 'vitest';
import { MAX_GHOST_TAGS, MAX_TAGS, TagLayout } from './tag-layout.ts';

const layout = new TagLayout();

/** Each tag that is shown, with its lift, in the order given. */
function layOutTags(tags) {
  for (const each of tags) layout.add(each);
  layout.settle();
  return new Map(tags.filter(({ isShown }) => isShown).map((each) => [each, each.liftPx]));
}

const tag = (x, y, distanceM, isShown = true) => ({
  x,
  y,
  width: 80,
  height: 20,
  distanceM,
  isShown,
  rank: 'living',
});
const ranked = (rank, box) => ({ ...box, rank });
const pile = () => [tag(0, 100, 1), tag(0, 100, 2), tag(0, 100, 3)];

test('of two tags that overlap, the farther moves above the nearer', () => {
  const [far, near, apart] = [tag(100, 100, 30), tag(150, 110, 5), tag(100, 140, 60)];
  expect([...layOutTags([far, near, apart])]).toEqual([
    [far, 12],
    [near, 0],
    [apart, 0],
  ]);
});

test('a stack is three tags high at most', () => {
  expect([...layOutTags([...pile(), tag(0, 100, 4)]).values()]).toEqual([0, 22, 44]);
});

test('a tag at the margin of a full stack stays as it was', () => {
  expect(layOutTags([...pile(), tag(82, 100, 4, true)]).size).toBe(4);
  expect(layOutTags([...pile(), tag(82, 100, 4, false)]).size).toBe(3);
});

test('a crowd shows only the nearest', () => {
  const crowd = Array.from({ length: 100 }, (_, index) => tag(index * 100, 0, 100 - index));
  expect([...layOutTags(crowd).keys()]).toEqual(crowd.slice(-MAX_TAGS));
});

test('a nearer ghost gives way to the living, and they to someone who talks', () => {
  const [ghost, living, talking] = [ranked('ghost', tag(0, 100, 1)), tag(0, 100, 2), ranked('talking', tag(0, 100, 3))];
  expect([...layOutTags([ghost, living, talking])]).toEqual([
    [ghost, 44],
    [living, 22],
    [talking, 0],
  ]);
});

test('ghosts take few tags, and only those that the living leave', () => {
  const ghosts = Array.from({ length: 50 }, (_, index) => ranked('ghost', tag(index * 100, 0, 1)));
  const living = Array.from({ length: MAX_TAGS }, (_, index) => tag(index * 100, 200, 60));
  expect(layOutTags(ghosts).size).toBe(MAX_GHOST_TAGS);
  expect([...layOutTags([...ghosts, ...living]).keys()]).toEqual(living);
});
