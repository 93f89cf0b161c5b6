import { SEA_LEVEL_M } from '@wingyard/game';
import { describe, expect, test } from 'vitest';
import { PropTrack } from './prop-track.ts';

const GROUND = SEA_LEVEL_M + 10;

describe.each([20, 60, 144])('at %i frames a second', (rate) => {
  /** What is reported, and in which tenth of a second, over 2 s of a path. */
  function heard(asset, poseAt) {
    const prop = { id: 'it', position: [], rotation: [0, 0, 0, 1], moved: true };
    const view = { objects: new Map([['it', { asset, scale: [1, 1, 1] }]]) };
    const track = new PropTrack(prop);
    const reports = [];
    for (let frame = 0; frame < 2 * rate; frame++) {
      Object.assign(prop, poseAt(frame / rate));
      const report = (kind) => reports.push([kind, Math.floor((10 * frame) / rate)]);
      track.advance({ view, dt: 1 / rate, report });
    }
    return reports;
  }

  test('a crate is silent as it falls, and knocks once when it lands', () => {
    const fall = (time) => ({ position: [0, GROUND + Math.max(0, 5.2 - 5 * time ** 2), 0] });
    expect(heard('crate', fall)).toEqual([['knock', 10]]);
  });

  test('a ball sounds when kicked, and not as it rolls, though its origin goes round', () => {
    const roll = (time) => {
      const angle = 12 * Math.max(0, time - 0.5);
      const position = [0, GROUND + 0.5 - 0.5 * Math.cos(angle), 0.5 * angle - 0.5 * Math.sin(angle)];
      return { position, rotation: [Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)] };
    };
    expect(heard('ball', roll)).toEqual([['kick', 5]]);
  });

  test('a prop that is moved at once is silent, and one that falls into the sea splashes', () => {
    expect(heard('cone', (time) => ({ position: [time < 1 ? 0 : 30, GROUND, 0] }))).toEqual([]);
    const plunge = (time) => ({ position: [0, SEA_LEVEL_M + 4.7 - 5 * time ** 2, 0] });
    expect(heard('barrel', plunge)).toEqual([['splash', 10]]);
  });

  test('a rattling prop is heard at most four times a second', () => {
    const reports = heard('cone', (time) => ({ position: [(Math.round(time * rate) % 2) * 0.2, GROUND, 0] }));
    expect(reports.length).toBeGreaterThan(5);
    expect(reports.length).toBeLessThanOrEqual(8);
  });
});
