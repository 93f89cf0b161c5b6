/** Runs in a page: a host and its guest, with the real pairing endpoint between them. */
import { browserParts } from '../packages/net/src/link/browser/web-rtc.ts';
import { checkClause } from '../packages/net/src/link/link-contract.fixture.ts';
import { pairedWith } from '../packages/net/src/pairing/pairing.fixture.ts';

/** Gives the paths that the guest's link took. */
async function checkOverWebRtc(clause, relayAfterMs) {
  const paths = [];
  const parts = browserParts({});
  // A busy machine must not turn a test of the direct path into one of the relay.
  const { now, after } = parts.clock;
  const clock = { now, after: (ms, callback) => after(ms === 1500 ? relayAfterMs : ms, callback) };
  let close = () => {};
  await checkClause(clause, async (host) => {
    const paired = await pairedWith(host, { ...parts, clock }, (path) => paths.push(path));
    close = paired.close;
    return paired.connect;
  }).finally(() => close());
  return paths;
}

Object.assign(window, { checkOverWebRtc });
