import { expect, test, vi } from 'vitest';
import { QUALITIES } from './quality.ts';
import { SoloBudget } from './solo-budget.ts';

test('one whose model throws when it is shown spoils no frame after they have gone', () => {
  const solos = new SoloBudget();
  const [broken, sound] = [1, 2].map((distanceM) => ({ wanted: null, distanceM, isSolo: false }));
  const show = vi.fn((soloist) => {
    if (soloist === broken) throw new Error('No skeleton.');
  });
  solos.ask(broken);
  expect(() => solos.settle(QUALITIES.medium, 1, show)).toThrow('No skeleton.');

  show.mockClear();
  solos.ask(sound);
  solos.settle(QUALITIES.medium, 1, show);
  expect(show.mock.calls).toEqual([[sound]]);
});
