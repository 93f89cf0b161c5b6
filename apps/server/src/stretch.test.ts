import { expect, test } from 'vitest';
import { stretchInPlace } from '../../../packages/game/src/site/secrets.ts';
import { threadedStretch } from './stretch.ts';

test("a lock made by the game's own hash opens with the server's", async () => {
  const given = ['пароль 🔑', 'salt'];
  const [threaded, inPlace] = await Promise.all([threadedStretch()(...given), stretchInPlace(...given)]);
  expect(threaded).toBe(inPlace);
});
