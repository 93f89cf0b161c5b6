/** `capacity`: how many players one server process holds, and what each costs. */
import { parseArgs } from 'node:util';
import { bundleWithServer, type Rates } from '../load/bundle.ts';
import { formatTable } from '../table.ts';
import { socketFloor, socketIoRelay } from './peers.ts';
import type * as Trials from './trials.ts';

const USUAL: Rates = { stepHz: 60, sendHz: 20 };
const HALVED: Rates = { stepHz: 30, sendHz: 15 };
const FEW = 50;
const MANY = 500;
const SECONDS = 30;
/** For each size in a search. */
const SEARCH_SECONDS = 10;
const MAX_LATE_SHARE = 0.01;
const MIN_SERVED_SHARE = 0.95;
/** The plan is a tenth in vehicles, and of those on foot 63% on the move. Some are always boarding, or against a wall. */
const MIN_SEATED_SHARE = 0.08;
const MIN_MOVING_SHARE = 0.5;
const MAX_BUSY_SHARE = 0.9;
const MAX_PLAYERS = 2000;
const STRIDE = { wingyard: 125, relay: 10 };

type Row = Trials.Row;

const loadTrials = (rates?: Rates) => bundleWithServer<typeof Trials>('capacity/trials.ts', rates);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { players: { type: 'string' }, json: { type: 'boolean' } } });
  const { figures, text } = await (values.players === undefined
    ? measureAll()
    : measureOne(readPlayers(values.players)));
  console.log(values.json ? JSON.stringify(figures) : text);
}

function readPlayers(given: string): number {
  if (/^[1-9]\d*$/.test(given) && Number(given) <= MAX_PLAYERS) return Number(given);
  throw new Error(`--players must be a whole number from 1 to ${MAX_PLAYERS}, not "${given}".`);
}

async function measureOne(players: number) {
  const { command, module } = await loadTrials();
  const [row] = (await module.growSpread(command, (rows) =>
    rows.length === 0 ? { players, seconds: SECONDS } : null,
  )) as [Row];
  const figures = await besideFloor(row);
  return { figures, text: `${tableOf([row])}\n\n${floorLine(figures)}` };
}

async function besideFloor(row: Row) {
  const floor = await socketFloor(row.players, row.perSecond, USUAL.sendHz, SECONDS);
  return { ...row, socketFloorCores: floor.cores, cpuOverSocketFloor: row.cores / floor.cores };
}

async function measureAll() {
  const usual = await loadTrials();
  const rows = await usual.module.growSpread(usual.command, nextAtUsualRates);
  const [few, many] = [FEW, MANY].map((size) => rows.find(({ players }) => players === size)) as [Row, Row];
  const headline = await besideFloor(many);
  const crowd = await usual.module.crowdBytes(usual.command, SECONDS);
  const halved = await loadTrials(HALVED);
  const halvedRows = await halved.module.growSpread(halved.command, nextInSearch);
  const most = {
    wingyard: { '60/20': mostHeld(rows), '30/15': mostHeld(halvedRows) },
    socketIo: { '20': await mostRelayed(USUAL.sendHz), '15': await mostRelayed(HALVED.sendHz) },
  };
  const cpuAPlayerRatio = many.cores / many.players / (few.cores / few.players);
  const text = [
    `At 60/20 Hz:\n${tableOf(rows)}\n\nAt 30/15 Hz:\n${tableOf(halvedRows)}\n`,
    floorLine(headline),
    `CPU a player at 500 is ${cpuAPlayerRatio.toFixed(2)} times that at 50.`,
    `One of 100 in a crowd, who sees ${crowd.othersInView} others, is sent ${crowd.bytesPerSecond.toFixed(0)} bytes a second.`,
    `The most held: ${most.wingyard['60/20']} at 60/20 Hz, and ${most.wingyard['30/15']} at 30/15 Hz.`,
    `By a Socket.IO relay: ${most.socketIo['20']} at 20 Hz, and ${most.socketIo['15']} at 15 Hz.`,
  ].join('\n');
  return { figures: { ...headline, cpuAPlayerRatio, crowd, most, rows, halvedRows }, text };
}

/** A size does not count if the bots slacked, for the server then had less to do. */
function holds({ players, lateTickShare, onlineShare, seatedShare, movingShare, clientsBusyShare }: Row): boolean {
  // Of a few players, too few are in sight to judge by.
  const isLoaded = players <= FEW || (seatedShare >= MIN_SEATED_SHARE && movingShare >= MIN_MOVING_SHARE);
  return (
    lateTickShare < MAX_LATE_SHARE && onlineShare >= MIN_SERVED_SHARE && isLoaded && clientsBusyShare < MAX_BUSY_SHARE
  );
}

function nextInSearch(done: Row[]) {
  const players = sizeAfter(done);
  return done.every(holds) && players <= MAX_PLAYERS ? { players, seconds: SEARCH_SECONDS } : null;
}

/** The search, which here also passes the two sizes that are always measured. */
function nextAtUsualRates(done: Row[]) {
  const next = nextInSearch(done);
  if (done.length === 0) return { players: FEW, seconds: SECONDS };
  const isManyDue = sizeAfter(done) === MANY || (!next && sizeAfter(done) < MANY);
  return isManyDue ? { players: MANY, seconds: SECONDS } : next;
}

function sizeAfter(done: Row[]): number {
  return Math.max(2, Math.floor((done.at(-1)?.players ?? 0) / STRIDE.wingyard) + 1) * STRIDE.wingyard;
}

function mostHeld(rows: Row[]): number {
  return rows.findLast((_, index) => rows.slice(0, index + 1).every(holds))?.players ?? 0;
}

async function mostRelayed(sendHz: number): Promise<number> {
  let held = 0;
  for (let players = 5 * STRIDE.relay; players <= MAX_PLAYERS; players += STRIDE.relay) {
    // The peer gets a second try, so that one hiccup of the machine does not count against it.
    if (!(await relays(players, sendHz)) && !(await relays(players, sendHz))) break;
    held = players;
  }
  return held;
}

/** It has no tick to be late for, so it only has to keep up. */
async function relays(players: number, sendHz: number): Promise<boolean> {
  try {
    return (await socketIoRelay(players, sendHz, SEARCH_SECONDS)).deliveredShare >= MIN_SERVED_SHARE;
  } catch (error) {
    // One that has fallen far behind no longer answers for its figures.
    if ((error as Error).name === 'TimeoutError') return false;
    throw error;
  }
}

function floorLine({ players, socketFloorCores, cpuOverSocketFloor }: Awaited<ReturnType<typeof besideFloor>>): string {
  return `For ${players} players, bare ws takes ${socketFloorCores.toFixed(3)} cores, and the server ${cpuOverSocketFloor.toFixed(2)} times that.`;
}

function tableOf(rows: Row[]): string {
  const heading = [
    'Players',
    'Late ticks',
    'Cores',
    'Peak MB',
    'In vehicles',
    'Walkers moving',
    'In view',
    'B/s down',
    'Bots busy',
  ];
  const cells = (row: Row) => [
    String(row.players),
    percent(row.lateTickShare),
    row.cores.toFixed(3),
    row.peakMb.toFixed(0),
    percent(row.seatedShare),
    percent(row.movingShare),
    row.meanInView.toFixed(0),
    (row.perSecond.bytesDown / row.players).toFixed(0),
    percent(row.clientsBusyShare),
  ];
  return formatTable([heading, ...rows.map(cells)]);
}
