export { conditioned, TEST_LINKS, type TestLinkName } from './link/conditioner.ts';
export { Harness } from './testing/harness.ts';
export { seededRandom } from './testing/seeded-random.ts';
export { VirtualClock } from './testing/virtual-clock.ts';
