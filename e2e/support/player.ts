import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';
import type { PageState } from '../../apps/web/src/page/page-state.ts';
import { Fingers, type Point } from './fingers.ts';

const POLL = { intervals: [50] };
/** The host repeats late input for this long, so a correction can still come until then. */
const SETTLED_MS = 500;
const SETTLED_FRAMES = 4;
const SETTLED_M = 0.002;

/** One browser tab, driven as a person would and observed through `window.wingyard.state()`. */
export class Player {
  readonly page: Page;
  readonly session: CDPSession;
  readonly fingers: Fingers;

  constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
    this.fingers = new Fingers(session);
  }

  state(): Promise<PageState> {
    return this.page.evaluate(() => window.wingyard.state());
  }

  async me(): Promise<NonNullable<PageState['me']>> {
    const { me } = await this.state();
    if (!me) throw new Error('The player is not in the world.');
    return me;
  }

  /** Polls a part of the state: `await player.sees((state) => state.connection).toBe('online')`. */
  sees<Value>(pick: (state: PageState) => Value) {
    return expect.poll(async () => pick(await this.state()), POLL);
  }

  /** Polls the list of everyone else. */
  seesOthers() {
    return this.sees(({ players }) => players);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async enter(name: string): Promise<this> {
    await this.page.getByLabel('Name').fill(name);
    await this.button('Enter').click();
    await this.sees(({ connection }) => connection).toBe('online');
    return this;
  }

  async leave(): Promise<void> {
    await this.button('Menu').click();
    await this.button('Leave').click();
  }

  async frames(count: number): Promise<void> {
    const { frame } = (await this.state()).render;
    await this.sees(({ render }) => render.frame).toBeGreaterThanOrEqual(frame + count);
  }

  /**
   * Waits for some lengths to stop changing, and gives them. What is drawn goes on easing after the animation says
   * `idle`, so take any position that is compared later from here.
   */
  async settled(pick: (state: PageState) => readonly number[]): Promise<readonly number[]> {
    let held = { values: [] as readonly number[], sinceMs: 0, sinceFrame: 0 };
    const hasHeld = (state: PageState) => {
      const values = pick(state);
      const isSame = values.every((value, index) => Math.abs(value - held.values[index]) < SETTLED_M);
      if (!isSame) held = { values, sinceMs: performance.now(), sinceFrame: state.render.frame };
      return performance.now() - held.sinceMs >= SETTLED_MS && state.render.frame - held.sinceFrame >= SETTLED_FRAMES;
    };
    await this.sees(hasHeld).toBe(true);
    return held.values;
  }

  /** Where the player stands, once they have stopped. */
  restingPlace(): Promise<readonly number[]> {
    return this.settled(({ me }) => me?.position ?? [Number.NaN]);
  }

  /**
   * Repeats `act` until the animation has been drawn, for the named player or else for this one.
   * A brief animation can fall between two polls, or between two very slow frames.
   */
  async catchesAnimation(animation: string, name: string | null, act: () => Promise<unknown>): Promise<void> {
    const watch = await this.page.evaluateHandle(
      ({ animation, name }) => {
        const result = { seen: false };
        const check = () => {
          const { me, players } = window.wingyard.state();
          result.seen = (name ? players.find((player) => player.name === name) : me)?.animation === animation;
          if (!result.seen) requestAnimationFrame(check);
        };
        check();
        return result;
      },
      { animation, name },
    );
    const attempt = async () => {
      if (await watch.evaluate(({ seen }) => seen)) return true;
      await act();
      return false;
    };
    await expect.poll(attempt, { intervals: [400] }).toBe(true);
  }

  /** A figure in the `?debug` overlay. */
  debugFigure(label: string) {
    const cell = this.page.getByRole('row', { name: label }).getByRole('cell');
    return async () => Number.parseFloat(await cell.innerText());
  }

  async centreOf(locator: Locator): Promise<Point> {
    await expect(locator).toBeVisible();
    const { x, y, width, height } = (await locator.boundingBox()) as Point & { width: number; height: number };
    return { x: x + width / 2, y: y + height / 2 };
  }
}

/** Over the ground, in metres. */
export function distance(a: readonly number[], b: readonly number[]): number {
  return Math.hypot(a[0] - b[0], a[2] - b[2]);
}
