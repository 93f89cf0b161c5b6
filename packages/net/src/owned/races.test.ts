import { expect, test } from 'vitest';
import { Body, openYard } from './yard.fixture.ts';

/** The longest that `body` has gone without a state, since its calls were last cleared. */
const longestSilenceMs = (body) => Math.max(...body.applied.map(({ sinceReceivedMs }) => sinceReceivedMs));

test.each([
  ['granted', true],
  ['refused', false],
])('an owner who asks for possession on every frame, and is %s, goes on being heard', (_, isAllowed) => {
  let asks = 0;
  const allowPossess = () => {
    asks++;
    return isAllowed;
  };
  const world = openYard({ rules: { allowPossess } });
  const [ann, bob] = [world.join({ link: 'far' }), world.join()];
  ann.crate.velocity = [1, 0, 0];
  world.advance(300);
  bob.crate.applied = [];
  world.harness.everyFrame(() => ann.crate.shared.possess());
  world.advance(1000);
  expect(ann.crate.shared.isControlled).toBe(isAllowed);
  expect(longestSilenceMs(bob.crate)).toBeLessThan(100);
  expect(asks).toBeLessThanOrEqual(5);
});

test('a release that comes before the grant is not forgotten', async () => {
  const world = openYard();
  const { shared } = world.join({ link: 'far' }).crate;
  const controlled = new Set();
  world.harness.everyFrame(() => controlled.add(shared.isControlled));
  shared.possess();
  world.advance(100);
  shared.release();
  world.advance(400);
  expect(world.room.entities.get('crate').possessor).toBe(null);
  expect([...controlled]).toEqual([false]);

  shared.possess();
  shared.release();
  const again = shared.possess();
  world.advance(400);
  expect([await again, shared.isControlled]).toEqual([true, true]);
});

test('nothing passes to a nearer player who has gone silent', () => {
  const world = openYard();
  const [ann, bob] = [world.join(), world.join({ x: 20 })];
  bob.line.silence();
  world.advance(800);
  ann.crate.position = [20, 0, 0];
  world.advance(1000);
  expect(world.room.players.get(bob.client.playerId).isActive).toBe(true);
  expect(world.ownerOf('crate')).toBe(ann.client.playerId);
});

test('a snap costs a watcher about what it costs its owner, however large the last state was', () => {
  const padded = { captureNetworkState: () => 'x'.repeat(400), captureFullNetworkState: () => 0 };
  const scene = () => ({ crate: Object.assign(new Body(), padded, { applyNetworkState() {} }) });
  const world = openYard({ scene });
  const [ann, bob] = [world.join(), world.join()];
  const [sent, received] = [ann.client.stats.bytesOut, bob.client.stats.bytesIn];
  world.harness.everyFrame(() => ann.crate.shared.snap());
  world.advance(1000);
  expect(bob.client.stats.bytesIn - received).toBeLessThan(2 * (ann.client.stats.bytesOut - sent));
});

test('replicas that are wedged away from where their owner rests snap together, and a moving one does not', () => {
  const world = openYard({ scene: () => ({ first: new Body(), second: new Body(), rolling: new Body() }) });
  const [ann, bob] = [world.join(), world.join()];
  const wedged = [bob.first, bob.second, bob.rolling];
  for (const body of wedged) body.applied = [];
  const hasSnapped = ({ applied }) => applied.some(({ outcome }) => outcome === 'snap');
  world.harness.everyFrame(() => {
    for (const body of wedged) if (!hasSnapped(body)) body.position = [0, 0, 0];
  });
  ann.first.position = [1, 0, 0];
  ann.rolling.velocity = [0.5, 0, 0];
  world.advance(800);
  ann.second.position = [0, 0, 1];
  world.advance(600);
  expect(wedged.map(hasSnapped)).toEqual([false, false, false]);
  world.advance(400);
  expect(wedged.map(hasSnapped)).toEqual([true, true, false]);
  expect([bob.first.position, bob.second.position]).toEqual([ann.first.position, ann.second.position]);
});
