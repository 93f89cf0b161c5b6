import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Coach } from './coach.ts';

const STANDING = {
  animation: 'idle',
  isLooking: false,
  isCarInView: true,
  isBesideVehicle: false,
  speedMps: 0,
  steer: 0,
  isAirborne: false,
  pitchRad: 0,
};

/** `spend` acts for some seconds, and gives the hint that is showing then. */
function pupil({ scheme = 'keyboard', role = 'walker', done = signal([]) } = {}) {
  const coach = new Coach(scheme, role, done);
  const spend = (seconds, conduct = {}) => {
    for (let tick = 0; tick < seconds * 10; tick++) coach.observe({ ...STANDING, ...conduct }, 0.1);
    const { advice } = coach;
    return advice && `${advice.lesson.id}${advice.isDone ? ', ticked' : ''}`;
  };
  return { coach, done, spend };
}

test('a hint waits until it is done, is ticked, and gives way to the next', () => {
  const { spend, coach } = pupil();
  expect(spend(60)).toBe('walk');
  expect(spend(0.5, { animation: 'walk' })).toBe('walk');
  expect(spend(0.7, { animation: 'walk' })).toBe('walk, ticked');
  expect(spend(1)).toBe('look');
  expect(spend(2, { isLooking: true })).toBe('run');
  expect(spend(2, { animation: 'run' })).toBe('jump');
  expect(spend(2, { animation: 'jump' })).toBe('find');
  expect(spend(2, { isBesideVehicle: true })).toBeNull();
  expect(coach.isFinished).toBe(true);
});

test('what is done unasked is not taught, and a world without cars asks for none', () => {
  const { spend, coach } = pupil();
  spend(2, { animation: 'jump' });
  expect(spend(3, { animation: 'run', isLooking: true, isCarInView: false })).toBeNull();
  expect(coach.isFinished).toBe(false);
  expect(spend(1)).toBe('find');
});

test('lessons are remembered for each way of playing', () => {
  const { spend, done } = pupil();
  spend(2, { animation: 'walk' });
  expect(pupil({ done }).spend(1)).toBe('look');
  expect(pupil({ done, scheme: 'stick' }).spend(1)).toBe('walk');
});

test('a first flight: the climb after take-off teaches nothing, and the advice on landing goes by itself', () => {
  const { spend } = pupil({ role: 'plane' });
  expect(spend(5, { speedMps: 20, steer: 1 })).toBe('take-off');
  expect(spend(5, { isAirborne: true, pitchRad: 0.24 })).toBe('climb');
  expect(spend(2, { isAirborne: true, pitchRad: 0.28 })).toBe('bank');
  expect(spend(2, { isAirborne: true, steer: -1 })).toBe('land');
  expect(spend(8, { isAirborne: true })).toBeNull();
});
