import { signal } from '@preact/signals';
import type { WorldView } from '@wingyard/game';
import type { Display } from '../scene/display.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import type { Picture } from './picture.ts';

const SAMPLE_MS = 500;

type Row = [label: string, value: string];

/** The figures behind `?debug`, averaged over each half second. */
export class Diagnostics {
  readonly rows = signal<Row[]>([]);
  readonly outcomes = signal<WorldView['outcomes'] | null>(null);
  private readonly display: Display;
  private readonly world: WorldScene;
  private readonly picture: Picture;
  private last = { timeMs: 0, frame: 0, bytesIn: 0, bytesOut: 0 };

  constructor(display: Display, world: WorldScene, picture: Picture) {
    this.picture = picture;
    this.display = display;
    this.world = world;
  }

  sample(view: WorldView | null, timeMs: number): void {
    if (timeMs - this.last.timeMs < SAMPLE_MS) return;
    const { last } = this;
    const { frame, calls, triangles } = this.display.totals;
    const stats = view?.stats;
    const now = { timeMs, frame, bytesIn: stats?.bytesIn ?? 0, bytesOut: stats?.bytesOut ?? 0 };
    const perSecond = (total: keyof typeof now) =>
      Math.round((1000 * (now[total] - last[total])) / (timeMs - last.timeMs));
    this.last = now;
    if (!view || !stats) return;

    this.outcomes.value = structuredClone(view.outcomes);
    const { crowd, fleet } = this.world;
    const figures = [...[...crowd.actors.values()].map(({ figure }) => figure), ...fleet.figures.values()];
    const standIns = figures.filter(({ isStandIn }) => isStandIn);
    const { width, height } = this.display.renderer.domElement;
    this.rows.value = [
      ['Frame rate', `${perSecond('frame')} fps`],
      ['Quality', this.picture.tier.peek()],
      ['Resolution', `${Math.round(100 * this.picture.resolution)}%`],
      ['Pixels', `${width}×${height}`],
      ['Adapts', this.picture.isAdapting ? 'yes' : 'no'],
      ['Round trip', `${Math.round(stats.roundTripMs)} ms`],
      ['Bytes in', `${perSecond('bytesIn')} B/s`],
      ['Bytes out', `${perSecond('bytesOut')} B/s`],
      ['Input buffer', `${stats.inputBufferSteps.toFixed(1)} steps`],
      ['Interpolation', `${Math.round(stats.interpolationDelayMs)} ms`],
      ['Corrections', `${stats.corrections}`],
      ['Draw calls', `${calls}`],
      ['Triangles', `${triangles}`],
      ['GPU objects', `${this.display.gpuObjects}`],
      ['Stand-ins', `${standIns.length}`],
    ];
  }
}
