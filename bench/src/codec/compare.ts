import { ColyseusHost } from './colyseus-host.ts';
import { type Cost, measure } from './contender.ts';
import { MeteredHost } from './metered-host.ts';
import type { Trace } from './trace.ts';
import { meanInView } from './views.ts';
import { WingyardHost } from './wingyard-host.ts';
import { WingyardSession } from './wingyard-session.ts';

/** Each host is timed this many times, in turns, and its median counts. */
const TIMED_RUNS = 3;
/** There are as many real clients as hold this many entities between them, which keeps a run short. */
const DECODED_PER_TICK = 2000;

export interface Comparison {
  name: string;
  entities: number;
  meanInView: number;
  /** How many clients decoded their frames and were checked. */
  realClients: number;
  colyseus: Cost;
  wingyard: Cost;
  /** Colyseus over Wingyard. */
  bytesRatio: number;
  cpuRatio: number;
  maxErrorCm: number;
  maxErrorDegrees: number;
}

function medianByCpu(runs: Cost[]): Cost {
  return runs.toSorted((first, second) => first.cpuMsPerTick - second.cpuMsPerTick)[runs.length >> 1] as Cost;
}

function timeHosts(trace: Trace): { colyseus: Cost; wingyard: Cost } {
  const runs = Array.from({ length: TIMED_RUNS }, () => ({
    colyseus: measure(trace, new ColyseusHost(trace)),
    wingyard: measure(trace, new WingyardHost(trace)),
  }));
  return {
    colyseus: medianByCpu(runs.map((run) => run.colyseus)),
    wingyard: medianByCpu(runs.map((run) => run.wingyard)),
  };
}

/** Wingyard's bytes come from the session with real clients, so they take in heartbeats and input reports. */
export function compare(trace: Trace): Comparison {
  const { colyseus, wingyard: timed } = timeHosts(trace);
  const inView = meanInView(trace);
  const realClients = Math.min(trace.entityCount, Math.ceil(DECODED_PER_TICK / inView));
  const session = new WingyardSession(new MeteredHost(trace), trace, realClients);
  const { bytesPerClientSecond } = measure(trace, session);
  const { maxErrorCm, maxErrorDegrees } = session.accuracy;
  return {
    name: trace.name,
    entities: trace.entityCount,
    meanInView: inView,
    realClients,
    colyseus,
    wingyard: { bytesPerClientSecond, cpuMsPerTick: timed.cpuMsPerTick },
    bytesRatio: colyseus.bytesPerClientSecond / bytesPerClientSecond,
    cpuRatio: colyseus.cpuMsPerTick / timed.cpuMsPerTick,
    maxErrorCm,
    maxErrorDegrees,
  };
}
