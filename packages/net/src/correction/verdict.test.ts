import { expect, test } from 'vitest';
import { contextOf, plainReplica, stateOf } from './plain.fixture.ts';

test.each(['dynamic', 'mover'])('a %s replica names what a state lacks, and is left as it is', (kind) => {
  const { correction, written } = plainReplica(kind);
  const applying = (state) => () => correction.applyNetworkState(state, contextOf({ snap: true }));
  expect(applying(null)).toThrow('its state lacks position');
  expect(applying(stateOf({ angularVelocity: undefined }))).toThrow('its state lacks angularVelocity');
  expect(written.size).toBe(0);
});
