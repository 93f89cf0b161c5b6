import { expect, test } from 'vitest';
import { formatReport, Logbook, summarize } from './report.ts';

const run = { world: 'main', pattern: 'crowd', seconds: 10, busyShare: 0.25 };

function followedBot(roundTripMs: number) {
  const view = {
    connection: 'online',
    me: { inView: true, position: [0, 0, 0] },
    players: new Map([
      [1, { inView: true }],
      [2, { inView: false }],
    ]),
    stats: { bytesIn: 50_000, bytesOut: 100, roundTripMs },
  };
  const logbook = new Logbook(view, [0, 0]);
  logbook.note();
  logbook.begin();
  function change(changes) {
    Object.assign(view, changes);
    logbook.note();
  }
  return { view, logbook, change };
}

test('a report leaves out the first download, and the jump after a rejoin', () => {
  const [mover, idler, lost] = [followedBot(30), followedBot(4), followedBot(8)];
  mover.change({ me: { inView: true, position: [18, 5, 24] } });
  mover.change({ connection: 'reconnecting' });
  mover.change({ connection: 'online', me: { inView: true, position: [0, 0, 0] } });
  Object.assign(mover.view.stats, { bytesIn: 53_000, bytesOut: 700 });
  lost.change({ connection: 'reconnecting' });
  lost.change({ connection: 'reconnecting' });

  const records = [mover, idler, lost].map(({ logbook }) => logbook.read());
  expect(summarize(run, records)).toEqual({
    ...run,
    bots: 3,
    online: 2,
    inVehicles: 0,
    drops: 2,
    bytesInPerSecond: 100,
    bytesOutPerSecond: 20,
    othersInView: 1,
    metresTravelled: 10,
    farthestFromSpawnMetres: 30,
    roundTripMs: { median: 8, max: 30 },
  });
});

test('the table warns when the bots themselves were the bottleneck', () => {
  const table = (busyShare) => formatReport(summarize({ ...run, busyShare }, [followedBot(1).logbook.read()]));
  expect(table(0.99)).toContain('use several processes');
  expect(table(0.5)).not.toContain('use several processes');
});
