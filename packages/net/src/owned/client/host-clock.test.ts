import { expect, test } from 'vitest';
import { VirtualClock } from '../../testing.ts';
import { HostClock } from './host-clock.ts';

function pinging() {
  const clock = new VirtualClock();
  const hostClock = new HostClock(clock, 0);
  const ping = (upMs, downMs, aheadMs = 5000) => {
    const sentAtMs = hostClock.localMs;
    clock.advance(upMs + 20);
    const hostMs = clock.now() + aheadMs;
    clock.advance(downMs);
    hostClock.echoed({ hostMs, echo: { sentAtMs, heldMs: 20 } });
  };
  return { clock, ping, offset: () => hostClock.now() - clock.now() };
}

test('the tightest recent ping sets the offset, which slews there at 5%', () => {
  const { clock, ping, offset } = pinging();
  ping(250, 50);
  expect(offset()).toBe(5100);
  ping(40, 40);
  expect(offset()).toBe(5095);
  ping(40, 340);
  expect(offset()).toBe(5075);
  clock.advance(2000);
  expect(offset()).toBe(5000);
});

test('an old tight ping gives way after 10 s, and a large error is stepped', () => {
  const { clock, ping, offset } = pinging();
  ping(10, 10);
  clock.advance(9000);
  ping(50, 50, 9000);
  expect(offset()).toBe(5000);
  clock.advance(1000);
  ping(50, 50, 9000);
  expect(offset()).toBe(9000);
});
