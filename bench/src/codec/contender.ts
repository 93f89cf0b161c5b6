import { countedTicks, TICK_HZ, type Trace } from './trace.ts';

/** A host that replicates a trace to one client an entity. */
export interface Contender {
  /** Takes in one frame, and sends every client what is due. */
  play(tick: number): void;
  /** Payload bytes sent to all clients so far. */
  readonly bytesSent: number;
}

export interface Cost {
  bytesPerClientSecond: number;
  cpuMsPerTick: number;
}

/** Plays a whole trace. CPU time is the process's, so it takes in garbage collection on other threads. */
export function measure(trace: Trace, contender: Contender): Cost {
  for (let tick = 0; tick < trace.warm; tick++) contender.play(tick);
  const bytesBefore = contender.bytesSent;
  const cpuBefore = process.cpuUsage();
  for (let tick = trace.warm; tick < trace.frames.length; tick++) contender.play(tick);
  const { user, system } = process.cpuUsage(cpuBefore);
  const ticks = countedTicks(trace);
  return {
    bytesPerClientSecond: ((contender.bytesSent - bytesBefore) * TICK_HZ) / (ticks * trace.entityCount),
    cpuMsPerTick: (user + system) / 1000 / ticks,
  };
}
