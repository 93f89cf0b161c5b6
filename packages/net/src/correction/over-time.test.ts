import { describe, expect, test } from 'vitest';
import { plainReplica, STEP_MS, yawed, yawOf } from './plain.fixture.ts';

const SPEED = 20;

/** Follows an owner who keeps a steady speed. `lastSentMs` says when the newest snapshot to have arrived was sent. */
function follow(kind, { latencyMs, lastSentMs, tuning, ownerSpeedAfter = SPEED }) {
  const replica = plainReplica(kind, { velocity: [SPEED, 0, 0] });
  const outcomes = [];
  for (let step = 0; step < 180; step++) {
    const nowMs = step * STEP_MS;
    const sentMs = lastSentMs(nowMs - latencyMs);
    const speed = sentMs > 1000 ? ownerSpeedAfter : SPEED;
    const x = SPEED + (speed * (sentMs - 1000)) / 1000;
    const ageMs = nowMs - sentMs;
    const target = { position: [x, 0, 0], velocity: [speed, 0, 0] };
    outcomes.push(replica.apply(target, { ageMs, sinceReceivedMs: ageMs - latencyMs, tuning }));
    replica.step();
  }
  const runs = outcomes.filter((outcome, index) => outcome !== outcomes[index - 1] || outcome === 'snap');
  return { runs, replica };
}

const steady = (ms) => Math.floor(ms / 50) * 50;
const silentUntil = (endMs) => (ms) => (ms > 1000 && ms < endMs ? 1000 : steady(ms));

describe.each(['dynamic', 'mover'])('a %s replica', (kind) => {
  test('never coasts on a slow but steady link', () => {
    expect(follow(kind, { latencyMs: 600, lastSentMs: steady }).runs).not.toContain('coast');
  });

  test('coasts through a stall, and is then corrected once', () => {
    const { runs } = follow(kind, { latencyMs: 0, lastSentMs: silentUntil(1800), ownerSpeedAfter: 10 });
    expect(runs).toEqual(['none', 'coast', 'snap', 'none']);
  });

  test('is pulled back in that stall with coasting off', () => {
    const { runs } = follow(kind, { latencyMs: 0, lastSentMs: silentUntil(1800), tuning: { coastMaxMs: 0 } });
    expect(runs.slice(0, 2)).toEqual(['none', 'blend']);
    expect(runs).not.toContain('coast');
  });

  test('snaps back once, and stays, when the silence goes on', () => {
    const { runs, replica } = follow(kind, { latencyMs: 0, lastSentMs: silentUntil(9000) });
    expect(runs).toEqual(['none', 'coast', 'snap', 'none']);
    expect(replica.state.position[0]).toBeCloseTo(SPEED * 1.25, 9);
  });
});

/** What is left of an error of 1 m and 1 rad, every thirtieth of a second. */
function errorsAt(kind, stepsPerSecond, sleeping) {
  const replica = plainReplica(kind);
  const dt = 1000 / stepsPerSecond;
  return Array.from({ length: 60 }, () => {
    for (let step = 0; step < stepsPerSecond / 30; step++) {
      replica.apply({ position: [1, 0, 0], rotation: yawed(1), sleeping }, { dt });
      replica.step(dt);
    }
    return [1 - replica.state.position[0], 1 - yawOf(replica.state.rotation)];
  }).flat();
}

test.each([
  ['dynamic', false],
  ['dynamic', true],
  ['kinematic', false],
  ['mover', false],
])('a %s replica converges within 5%% at 30, 60 and 240 steps a second (target sleeping: %s)', (kind, sleeping) => {
  const [slow, usual, fast] = [30, 60, 240].map((rate) => errorsAt(kind, rate, sleeping));
  for (const errors of [slow, usual, fast]) {
    expect(Math.max(...errors.map((error, index) => Math.abs(error - fast[index])))).toBeLessThan(0.05);
    expect(Math.abs(errors.at(-2))).toBeLessThanOrEqual(0.02);
    expect(Math.abs(errors.at(-1))).toBeLessThanOrEqual(Math.PI / 180);
  }
});

test('a step of no length, or of a minute, leaves a dynamic body finite and no further off', () => {
  for (const dt of [0, 60_000]) {
    const replica = plainReplica('dynamic');
    replica.apply({ position: [1, 0, 0] }, { dt });
    replica.step(dt);
    expect(Math.abs(1 - replica.state.position[0])).toBeLessThanOrEqual(1);
  }
});
