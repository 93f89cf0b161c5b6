/** What a frame costs while the camera goes once round. */
import type { Browser } from '@playwright/test';
import type { FrameSample } from '../browser/probe.ts';
import type { Product } from '../browser/product.ts';
import { Tab } from '../browser/tab.ts';

/** A phone on its side, which sees the most. It has a mouse here, to turn the camera without walking. */
const SCREEN = { viewport: { width: 844, height: 390 } };
const WARM_UP_FRAMES = 400;
const DRAG_PX = 60;
const FRAMES_PER_DRAG = 10;
const DRAGS = 30;
const ALLOCATION_FRAMES = 300;

export interface SceneCost {
  /** The most in any frame. */
  calls: number;
  triangles: number;
  scriptMsMedian: number;
  scriptMsP95: number;
  /** Animation callbacks, messages and timers together, as a mean. */
  allScriptMs: number;
  allocatedKb: number;
}

export async function measureScene(browser: Browser, product: Product, players: number): Promise<SceneCost> {
  const objects = (await product.call<unknown[]>('GET', '/objects')).length;
  const tab = await Tab.open(browser, `${product.url}/?quality=medium`, SCREEN);
  await tab.enter('Watcher');
  await tab.until((state, count) => state.objects === count, objects);
  await tab.until(
    (state, count) => state.players.filter(({ visible, status }) => visible && status === 'online').length === count,
    players,
  );
  await tab.frames(WARM_UP_FRAMES);

  const scriptBeforeMs = await scriptMs(tab);
  const samples = await sampleTurning(tab);
  const allScriptMs = ((await scriptMs(tab)) - scriptBeforeMs) / samples.length;
  const allocatedKb = await allocatedKbPerFrame(tab);
  await tab.close();
  const times = samples.map((sample) => sample.scriptMs).sort((first, second) => first - second);
  return {
    calls: Math.max(...samples.map(({ calls }) => calls)),
    triangles: Math.max(...samples.map(({ triangles }) => triangles)),
    scriptMsMedian: times[Math.floor(times.length * 0.5)] ?? 0,
    scriptMsP95: times[Math.floor(times.length * 0.95)] ?? 0,
    allScriptMs,
    allocatedKb,
  };
}

async function sampleTurning(tab: Tab): Promise<FrameSample[]> {
  await tab.page.evaluate(() => {
    window.probe.samples = [];
  });
  for (let drag = 0; drag < DRAGS; drag++) {
    await tab.drag(DRAG_PX, 0);
    await tab.frames(FRAMES_PER_DRAG);
  }
  return tab.page.evaluate(() => {
    const { samples } = window.probe;
    window.probe.samples = null;
    return samples ?? [];
  });
}

async function scriptMs({ session }: Tab): Promise<number> {
  await session.send('Performance.enable');
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
}

interface Allocations {
  selfSize: number;
  callFrame: { url: string };
  children: Allocations[];
}

/** By the page's own scripts, libraries and decoding of messages included, with the camera still. */
async function allocatedKbPerFrame(tab: Tab): Promise<number> {
  const garbage = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await tab.session.send('HeapProfiler.startSampling', { samplingInterval: 2048, ...garbage });
  await tab.frames(ALLOCATION_FRAMES);
  const { profile } = await tab.session.send('HeapProfiler.stopSampling');
  return pageBytes(profile.head, false) / ALLOCATION_FRAMES / 1000;
}

/** The probe has no address, and nor have built-in functions, which count for whoever called them. */
function pageBytes({ selfSize, callFrame, children }: Allocations, isCalledByPage: boolean): number {
  const isPage = callFrame.url !== '' || isCalledByPage;
  return children.reduce((sum, child) => sum + pageBytes(child, isPage), isPage ? selfSize : 0);
}
