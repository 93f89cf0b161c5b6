import { expect, type Locator } from '@playwright/test';
import { PerspectiveCamera, Vector3 } from 'three';
import type { BuildState } from '../../apps/web/src/build/open-editor-types.ts';
import type { Point } from './fingers.ts';
import type { Player } from './player.ts';

/** A player in build mode, who works with either the mouse or a finger. */
export class Builder {
  readonly player: Player;
  private readonly usesTouch: boolean;

  constructor(player: Player, hand: 'mouse' | 'touch') {
    this.player = player;
    this.usesTouch = hand === 'touch';
  }

  async state(): Promise<BuildState> {
    const { build } = await this.player.state();
    if (!build) throw new Error('The player is not building.');
    return build;
  }

  /** Waits for build mode, and for its camera to have drawn. */
  async ready(): Promise<this> {
    await this.player.sees(({ mode }) => mode).toBe('build');
    await this.player.frames(2);
    return this;
  }

  /** Waits for the result to be drawn too: a tap picks what is drawn, and a slow frame still shows the draft. */
  async saved(): Promise<void> {
    await this.player.sees(({ build }) => build?.unsaved).toBe(0);
    await this.player.frames(1);
  }

  /** Presses a button where it is drawn, so one that is covered or off the screen fails the test. */
  async press(button: string | Locator): Promise<void> {
    const locator = typeof button === 'string' ? this.player.button(button) : button;
    await expect(locator).toBeEnabled();
    await locator.evaluate((element) => element.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    await this.tap(await this.player.centreOf(locator));
  }

  async tap(point: Point): Promise<void> {
    await (this.usesTouch ? this.player.fingers.tap(point) : this.player.page.mouse.click(point.x, point.y));
  }

  async hold(from: Point, to: Point): Promise<void> {
    const { fingers, page } = this.player;
    if (this.usesTouch) {
      await fingers.press(from);
      await fingers.moveTo(to);
      return;
    }
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
  }

  async release(): Promise<void> {
    await (this.usesTouch ? this.player.fingers.lift() : this.player.page.mouse.up());
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.hold(from, to);
    await this.release();
  }

  /** Drags an arm of the gizmo outward, to `times` its length. */
  async pull(axis: 'x' | 'y' | 'z', times: number): Promise<void> {
    const { handles } = await this.state();
    const [[x, y], [middleX, middleY]] = [handles[axis], handles.middle] as number[][];
    await this.drag({ x, y }, { x: middleX + (x - middleX) * times, y: middleY + (y - middleY) * times });
  }

  async type(label: string, text: string): Promise<void> {
    const field = this.player.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press('Enter');
  }

  /** Where a point of the world is drawn. */
  async screenOf(position: readonly number[]): Promise<Point> {
    const { camera: eye } = await this.state();
    const { width, height } = this.player.page.viewportSize() as { width: number; height: number };
    const camera = new PerspectiveCamera(eye.fieldOfViewDeg, width / height);
    camera.position.set(...eye.position);
    camera.lookAt(...eye.focus);
    camera.updateMatrixWorld();
    const { x, y } = new Vector3().fromArray(position).project(camera);
    return { x: ((1 + x) / 2) * width, y: ((1 - y) / 2) * height };
  }
}
