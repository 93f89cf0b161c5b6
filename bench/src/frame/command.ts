/** `npm run bench -- frame`: the page's download, the cost of its frames and its growth, in Chromium. */
import { parseArgs } from 'node:util';
import type { Browser } from '@playwright/test';
import { type Product, withProduct } from '../browser/product.ts';
import { withBrowser } from '../browser/tab.ts';
import { formatTable } from '../table.ts';
import { measureFirstLoad } from './first-load.ts';
import { type Holdings, measureGrowth, VISITS_PER_ROUND } from './growth.ts';
import { measureScene, type SceneCost } from './scene-cost.ts';
import { joinPlayers, placeObjects } from './throng.ts';

const PLAYERS = 100;
const OBJECTS = 5000;

const SCENE_HEADINGS: Record<keyof SceneCost, string> = {
  calls: 'Draw calls',
  triangles: 'Triangles',
  scriptMsMedian: 'Frame script ms, median',
  scriptMsP95: 'Frame script ms, 95th percentile',
  allScriptMs: 'All script ms a frame',
  allocatedKb: 'Allocated kB a frame',
};

async function measureThrong(browser: Browser, product: Product): Promise<SceneCost> {
  await placeObjects(product, OBJECTS);
  const leave = await joinPlayers(product, PLAYERS);
  try {
    return await measureScene(browser, product, PLAYERS);
  } finally {
    await leave();
  }
}

/** Each part has a new world. */
async function measure(browser: Browser) {
  const part = <Result>(name: string, use: (product: Product) => Promise<Result>) => {
    console.error(`Measuring ${name} ...`);
    return withProduct(use);
  };
  const firstLoadBytes = await part('the first load', (product) => measureFirstLoad(browser, product));
  const alone = await part('the village', (product) => measureScene(browser, product, 0));
  const throng = await part('the throng', (product) => measureThrong(browser, product));
  const holdings = await part('growth', (product) => measureGrowth(browser, product));
  return { firstLoadBytes, alone, throng, holdings };
}

const shown = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 1 });

function sceneTable(alone: SceneCost, throng: SceneCost): string {
  const names = Object.keys(SCENE_HEADINGS) as (keyof SceneCost)[];
  return formatTable([
    ['At medium', 'Alone', `${PLAYERS} players, ${shown(OBJECTS)} more objects`],
    ...names.map((name) => [SCENE_HEADINGS[name], shown(alone[name]), shown(throng[name])]),
  ]);
}

function growthTable(holdings: Holdings[]): string {
  return formatTable([
    ['Joins, leaves and placements', 'GPU objects', 'Heap kB', 'Compiled code kB', 'Native kB', 'DOM nodes'],
    ...holdings.map(({ gpuObjects, heapKb, codeKb, nativeKb, domNodes }, round) =>
      [round * VISITS_PER_ROUND, gpuObjects, heapKb, codeKb, nativeKb, domNodes].map(shown),
    ),
  ]);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } });
  const figures = await withBrowser(measure);
  if (values.json) return console.log(JSON.stringify(figures));
  console.log(`Bytes from opening the link to walking: ${shown(figures.firstLoadBytes)}`);
  console.log(`\n${sceneTable(figures.alone, figures.throng)}\n\n${growthTable(figures.holdings)}`);
}
