import { expect, test } from 'vitest';
import { VirtualClock } from '../testing/virtual-clock.ts';
import { conditioned } from './conditioner.ts';

/** Sends a numbered message every `everyMs` over a link that echoes, and times each way. */
function measure(name, { seed = 1, reliable = true, count = 4000, everyMs = 500 } = {}) {
  const clock = new VirtualClock();
  const trips = Array.from({ length: count }, (_, index) => ({ sentMs: index * everyMs }));
  const order = [];
  let listener = null;
  const echo = {
    reliable,
    listen(given) {
      listener = given;
    },
    send(bytes) {
      trips[bytes[0]].arrivedMs = clock.now();
      listener.message(bytes);
    },
  };
  const link = conditioned(() => echo, { link: name, clock, seed })();
  link.listen({
    message([index]) {
      trips[index].roundTripMs = clock.now() - trips[index].sentMs;
      order.push(index);
    },
  });
  for (let index = 0; index < count; index++) {
    link.send([index]);
    clock.advance(everyMs);
  }
  clock.advance(5000);
  return { trips, order, roundTrips: trips.map((trip) => trip.roundTripMs) };
}

test.each([
  ['lan', 2, 0],
  ['wifi', 60, 10],
  ['far', 200, 20],
])('`%s` has a round trip of %i ± %i ms', (name, roundTripMs, jitterMs) => {
  const { roundTrips } = measure(name);
  expect(Math.min(...roundTrips)).toBeGreaterThanOrEqual(roundTripMs - jitterMs);
  expect(Math.min(...roundTrips)).toBeLessThanOrEqual(roundTripMs - jitterMs * 0.9);
  expect(Math.max(...roundTrips)).toBeLessThanOrEqual(roundTripMs + jitterMs);
  expect(Math.max(...roundTrips)).toBeGreaterThanOrEqual(roundTripMs + jitterMs * 0.9);
});

test('on `mobile` 2% of messages are 300 ms late', () => {
  const oneWay = measure('mobile').trips.map((trip) => trip.arrivedMs - trip.sentMs);
  const late = oneWay.filter((ms) => ms > 90);
  expect(late.length / oneWay.length).toBeCloseTo(0.02, 2);
  expect(Math.min(...late)).toBeGreaterThanOrEqual(360);
  expect(Math.max(...late)).toBeLessThanOrEqual(390);
});

test('a late message holds up those behind it on a reliable link, and is lost on an unreliable one', () => {
  const reliable = measure('mobile', { everyMs: 20 });
  expect(reliable.order).toEqual([...reliable.trips.keys()]);
  expect(reliable.trips.filter((trip) => trip.arrivedMs - trip.sentMs > 90).length / 4000).toBeGreaterThan(0.15);

  const arrived = measure('mobile', { everyMs: 20, reliable: false }).trips.filter((trip) => trip.arrivedMs);
  expect(arrived.length / 4000).toBeCloseTo(0.98, 2);
  expect(Math.max(...arrived.map((trip) => trip.arrivedMs - trip.sentMs))).toBeLessThanOrEqual(90);
});

test('`tunnel` is silent for 2 s in every 20', () => {
  const arrivals = measure('tunnel', { everyMs: 20, count: 3100 }).trips.map((trip) => trip.arrivedMs);
  const silenceEnds = arrivals.filter((ms, index) => ms - arrivals[index - 1] >= 2000);
  expect(silenceEnds.map(Math.round)).toEqual([20_000, 40_000, 60_000]);
});

test('a seed repeats exactly, and another differs', () => {
  const run = (seed) => measure('mobile', { seed, count: 100 }).roundTrips;
  expect(run(5)).toEqual(run(5));
  expect(run(5)).not.toEqual(run(6));
});

test('an unknown name lists the known ones', () => {
  expect(() => measure('dialup')).toThrow('lan, wifi, far, mobile, tunnel');
});
