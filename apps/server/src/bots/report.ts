import type { WorldView } from '@wingyard/game';
import { whereIs } from './enter-world.ts';
import { distance, type Point } from './steering.ts';
import type { Pattern } from './wander.ts';

const OVERLOADED_SHARE = 0.9;

/** What one bot went through while the run was measured. */
export interface BotRecord {
  online: boolean;
  inVehicle: boolean;
  drops: number;
  bytesIn: number;
  bytesOut: number;
  roundTripMs: number;
  othersInView: number;
  travelledM: number;
  farthestFromSpawnM: number;
}

export interface SwarmReport {
  world: string;
  pattern: Pattern;
  seconds: number;
  /** The share of the time that the bots' own process was busy. Near 1, it is the bottleneck and not the server. */
  busyShare: number;
  bots: number;
  /** At the end, as are `inVehicles`, `roundTripMs` and `othersInView`. */
  online: number;
  inVehicles: number;
  /** Connections lost, by all bots together. */
  drops: number;
  /** A mean over the bots, as are the next three. The first download of the world is not counted. */
  bytesInPerSecond: number;
  bytesOutPerSecond: number;
  othersInView: number;
  metresTravelled: number;
  farthestFromSpawnMetres: number;
  roundTripMs: { median: number; max: number };
}

/** Follows one bot. */
export class Logbook {
  readonly #view: WorldView;
  readonly #spawn: Point;
  #start = { bytesIn: 0, bytesOut: 0 };
  #lastPlace: Point | null = null;
  #wasOnline = true;
  #drops = 0;
  #travelledM = 0;
  #farthestM = 0;

  constructor(view: WorldView, spawn: Point) {
    this.#view = view;
    this.#spawn = spawn;
  }

  /** Counts bytes and metres from now on. */
  begin(): void {
    const { bytesIn, bytesOut } = this.#view.stats;
    this.#start = { bytesIn, bytesOut };
    this.#travelledM = 0;
  }

  /** Call after each update of the view. */
  note(): void {
    const isOnline = this.#view.connection === 'online';
    if (this.#wasOnline && !isOnline) this.#drops++;
    this.#wasOnline = isOnline;

    const place = whereIs(this.#view);
    if (place) this.#farthestM = Math.max(this.#farthestM, distance(this.#spawn, place));
    if (place && this.#lastPlace) this.#travelledM += distance(this.#lastPlace, place);
    this.#lastPlace = place;
  }

  read(): BotRecord {
    const { stats, players, connection, me } = this.#view;
    return {
      online: connection === 'online',
      inVehicle: Boolean(me?.vehicle),
      drops: this.#drops,
      bytesIn: stats.bytesIn - this.#start.bytesIn,
      bytesOut: stats.bytesOut - this.#start.bytesOut,
      roundTripMs: stats.roundTripMs,
      othersInView: [...players.values()].filter((player) => player.inView).length,
      travelledM: this.#travelledM,
      farthestFromSpawnM: this.#farthestM,
    };
  }
}

export function summarize(
  run: Pick<SwarmReport, 'world' | 'pattern' | 'seconds' | 'busyShare'>,
  records: BotRecord[],
): SwarmReport {
  const sum = (read: (record: BotRecord) => number) => records.reduce((total, record) => total + read(record), 0);
  const mean = (read: (record: BotRecord) => number) => tenths(sum(read) / records.length);
  const roundTrips = records.map((record) => tenths(record.roundTripMs)).sort((a, b) => a - b);
  return {
    ...run,
    seconds: tenths(run.seconds),
    busyShare: Math.round(run.busyShare * 100) / 100,
    bots: records.length,
    online: records.filter((record) => record.online).length,
    inVehicles: records.filter((record) => record.inVehicle).length,
    drops: sum((record) => record.drops),
    bytesInPerSecond: mean((record) => record.bytesIn / run.seconds),
    bytesOutPerSecond: mean((record) => record.bytesOut / run.seconds),
    othersInView: mean((record) => record.othersInView),
    metresTravelled: mean((record) => record.travelledM),
    farthestFromSpawnMetres: tenths(Math.max(...records.map((record) => record.farthestFromSpawnM))),
    roundTripMs: { median: roundTrips[Math.floor(roundTrips.length / 2)] ?? 0, max: roundTrips.at(-1) ?? 0 },
  };
}

export function formatReport(report: SwarmReport): string {
  const advice = report.busyShare > OVERLOADED_SHARE ? ', which skews these figures: use several processes' : '';
  const rows: [string, string][] = [
    ['World', `${report.world} (${report.pattern}, ${report.seconds} s)`],
    ['Online at the end', `${report.online} of ${report.bots}`],
    ['In vehicles at the end', `${report.inVehicles}`],
    ['Connections lost', `${report.drops}`],
    ['Round trip', `${report.roundTripMs.median} ms median, ${report.roundTripMs.max} ms at most`],
    ['Received by each', `${report.bytesInPerSecond} bytes a second`],
    ['Sent by each', `${report.bytesOutPerSecond} bytes a second`],
    ['Others in view', `${report.othersInView}`],
    ['Travelled by each', `${report.metresTravelled} m`],
    ['Farthest from spawn', `${report.farthestFromSpawnMetres} m`],
    ['This process was busy', `${Math.round(report.busyShare * 100)}% of the time${advice}`],
  ];
  return rows.map(([label, value]) => label.padEnd(24) + value).join('\n');
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
