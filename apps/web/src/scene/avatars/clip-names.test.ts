import { expect, test } from 'vitest';
import { matchClips } from './clip-names.ts';

const matched = (names) => Object.fromEntries([...matchClips(names)].map(([use, index]) => [use, names[index]]));

test.each([
  ['Armature|Walking', 'walk'],
  ['Run_01', 'run'],
  ['RUN', 'run'],
  ['mixamo.com|fastRun', 'run'],
  ['Survey', 'idle'],
  ['Standing', 'idle'],
  ['Dying', 'death'],
  ['NPCWave2', 'wave'],
])('%s is the %s clip', (name, animation) => {
  expect(matched([name])).toEqual({ [animation]: name });
});

test('a word inside another is no match', () => {
  expect(matched(['Trunk', 'Elbow', 'Soldier', '', '歩く'])).toEqual({});
});

test('the plainest name wins, in any order', () => {
  const best = { idle: 'Bot_Idle', walk: 'Bot_Walking', run: 'Bot_Run_Forward_Loop', jump: 'Bot_Jump' };
  const names = ['Bot_Standing', 'Bot_WalkJump', 'Bot_Run_Back', 'Bot_Idle_Gun', ...Object.values(best)];
  expect(matched(names)).toEqual(best);
  expect(matched(names.toReversed())).toEqual(best);
});

test('a mixed clip serves when there is no better one', () => {
  expect(matched(['WalkJump'])).toEqual({ walk: 'WalkJump', jump: 'WalkJump' });
});
