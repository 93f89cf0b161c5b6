/** Compares the hosts on the one trace that it is sent. As in a real server, the engine then sees only one game's code. */
import process from 'node:process';
import { compare } from './compare.ts';
import type { Trace } from './trace.ts';

process.once('message', (trace: Trace) => {
  try {
    process.send?.({ row: compare(trace) });
  } catch (error) {
    process.send?.({ fault: (error as Error).message });
  }
});
