import { setTimeout as sleep } from 'node:timers/promises';
import { padKind, type WorldObject } from '@wingyard/game';
import { Population } from '../load/population.ts';
import type { Readings, ServerProcess } from '../load/server-process.ts';
import { startWingyard } from '../load/wingyard-server.ts';
import { formatTable } from '../table.ts';
import { Deeds } from './deeds.ts';
import { findDifferences } from './differences.ts';

const DEED_EVERY_MS = 125;
const SPANS = 10;
/** The first spans fill caches and the world, and are not judged. */
const FIRST_JUDGED_SPAN = 3;
/** How much each may rise from then on, in MB. */
const FLAT_MB = { heapMb: 5, residentMb: 25, physicsMb: 1 };
/** For those who have dropped to return, and those who have left a plane to land. */
const COME_TO_REST_MS = 30_000;
/** A tenth are drivers, and some of those are always on their way back to a pad. */
const LEAST_SEATED_SHARE = 0.05;
const COMPARISONS = 90;
/** The least heap in a span is then what is really kept. */
const COLLECT_GARBAGE = ['--expose-gc', '--import=data:text/javascript,setInterval(gc, 5000).unref()'];
const PHYSICS_HEAP_BYTES = 128 * 1024 * 1024;

interface Span {
  /** The least of each in the span. */
  heapMb: number;
  residentMb: number;
  physicsMb: number;
  mostVehicles: number;
  seated: number;
}

/** Prints as it goes, and gives what went wrong. */
export async function soak(command: string, { minutes, count }: { minutes: number; count: number }): Promise<string[]> {
  const server = await startWingyard(command, undefined, COLLECT_GARBAGE);
  const population = new Population(server, 'unechoed');
  try {
    await population.growTo(count);
    const deeds = new Deeds(population.island);
    const timer = setInterval(() => void deeds.doOne(population.bots), DEED_EVERY_MS);
    const spans: Span[] = [];
    while (spans.length < SPANS) {
      spans.push(await watchSpan(server, population, (minutes * 60_000) / SPANS));
      console.error(`${spans.length} of ${SPANS}: ${JSON.stringify(spans.at(-1))}`);
    }
    clearInterval(timer);
    const { faults, sightings, pads } = await compareAtRest(server, population);
    console.log(tableOf(spans, minutes));
    console.log(`Deeds: ${JSON.stringify(deeds.done)}. Refused or cut off: ${JSON.stringify([...deeds.refusals])}.`);
    console.log(`${count} clients and their ${sightings} sightings of walkers and vehicles were compared.`);
    const isUnbounded = spans.some(({ mostVehicles }) => mostVehicles > pads + count);
    return [
      ...faults,
      ...leaksIn(spans),
      ...deeds.shortfalls(),
      ...(spans.some(({ seated }) => seated < count * LEAST_SEATED_SHARE) ? ['Too few drove or flew.'] : []),
      ...(isUnbounded ? ['Vehicles outnumbered pads and players.'] : []),
      ...server.complaints,
    ];
  } finally {
    population.leave();
    await server.stop();
  }
}

async function watchSpan(server: ServerProcess, population: Population, lengthMs: number): Promise<Span> {
  const endMs = performance.now() + lengthMs;
  const readings: Readings[] = [];
  do {
    await sleep(250);
    readings.push(await server.read());
  } while (performance.now() < endMs);
  const all = (name: string) => readings.map((read) => read(name));
  const megabytes = (bytes: number) => Math.round(bytes / 1e4) / 100;
  return {
    heapMb: megabytes(Math.min(...all('nodejs_heap_size_used_bytes'))),
    residentMb: megabytes(Math.min(...all('process_resident_memory_bytes'))),
    physicsMb: megabytes(PHYSICS_HEAP_BYTES - Math.max(...all('wingyard_world_physics_free_bytes'))),
    mostVehicles: Math.max(...all('wingyard_world_vehicles')),
    seated: Math.round(population.seatedShare * population.size),
  };
}

function leaksIn(spans: Span[]): string[] {
  const [first, last] = [spans[FIRST_JUDGED_SPAN], spans.at(-1)] as [Span, Span];
  const keys = Object.keys(FLAT_MB) as (keyof typeof FLAT_MB)[];
  return keys
    .filter((key) => last[key] - first[key] > FLAT_MB[key])
    .map((key) => `${key} rose from ${first[key]} to ${last[key]}.`);
}

/** A plane may still be gliding down, or a prop falling asleep, so it looks each second. A real difference would never go. */
async function compareAtRest(server: ServerProcess, population: Population) {
  for (const bot of population.bots) bot.isResting = true;
  await sleep(COME_TO_REST_MS);
  await population.freeze();
  const stored = (await (await fetch(`${server.url}/api/worlds/main/objects`)).json()) as WorldObject[];
  let found = findDifferences(population.bots, stored);
  for (let looks = 1; looks < COMPARISONS && found.faults.length > 0; looks++) {
    await sleep(1000);
    found = findDifferences(population.bots, stored);
  }
  return { ...found, pads: stored.filter(({ asset }) => padKind(asset)).length };
}

function tableOf(spans: Span[], minutes: number): string {
  const heading = ['Minute', 'Heap MB', 'Resident MB', 'Physics MB', 'Most vehicles', 'Seated'];
  return formatTable([
    heading,
    ...spans.map((span, index) => [((index + 1) * minutes) / SPANS, ...Object.values(span)].map(String)),
  ]);
}
