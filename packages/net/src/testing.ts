export {
  conditioned,
  type LinkConditions,
  TEST_LINKS,
  type TestLink,
  type TestLinkName,
} from './link/conditioner.ts';
export { Harness, type HarnessOptions, type TestConnection } from './testing/harness.ts';
export type { Line } from './testing/line.ts';
export { seededRandom } from './testing/seeded-random.ts';
export { VirtualClock } from './testing/virtual-clock.ts';
