import { signal } from '@preact/signals';
import { type Camera, type Scene, WebGLRenderer } from 'three';
import type { Quality } from './quality.ts';

/** In CSS pixels. */
export interface Viewport {
  width: number;
  height: number;
}

/** The canvas and its renderer. */
export class Display {
  readonly viewport: Viewport = { width: 1, height: 1 };
  /** Frames drawn so far, and the last one's totals, shadows included. */
  readonly totals = { frame: 0, calls: 0, triangles: 0 };
  /** True while the browser has taken the GPU away. It may give it back. */
  readonly isLost = signal(false);
  readonly renderer: WebGLRenderer;
  quality: Quality;
  /** A share of the quality's own, along each side. */
  resolution = 1;
  /** While true, the last picture stays. */
  isHeld = false;

  /** Null where the browser has no WebGL 2. A canvas keeps the antialiasing that it was opened with. */
  static open(canvas: HTMLCanvasElement, quality: Quality): Display | null {
    const context = canvas.getContext('webgl2', { antialias: quality.antialias, alpha: false, stencil: false });
    return context && new Display(new WebGLRenderer({ canvas, context }), quality);
  }

  private constructor(renderer: WebGLRenderer, quality: Quality) {
    this.renderer = renderer;
    this.quality = quality;
    // The sun decides whether there are any.
    renderer.shadowMap.enabled = true;
    renderer.info.autoReset = false;
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      renderer.domElement.addEventListener(type, () => {
        this.isLost.value = type === 'webglcontextlost';
      });
    }
  }

  /** Geometries and textures that the GPU now holds. */
  get gpuObjects(): number {
    const { geometries, textures } = this.renderer.info.memory;
    return geometries + textures;
  }

  /** Matches the canvas to its size on the page. Call before drawing, since a resize blanks it. */
  fit(): void {
    if (this.isHeld) return;
    const { renderer, viewport } = this;
    const width = Math.max(1, renderer.domElement.clientWidth);
    const height = Math.max(1, renderer.domElement.clientHeight);
    const { maxPixelRatio, maxPixels } = this.quality;
    const fullRatio = Math.min(window.devicePixelRatio, maxPixelRatio, Math.sqrt(maxPixels / (width * height)));
    const pixelRatio = fullRatio * this.resolution;
    if (width === viewport.width && height === viewport.height && pixelRatio === renderer.getPixelRatio()) return;
    viewport.width = width;
    viewport.height = height;
    renderer.setDrawingBufferSize(width, height, pixelRatio);
  }

  /** Starts compiling the shaders of all that is in the scene, seen or not, so that none holds up a later frame. */
  prepare(scene: Scene, camera: Camera): void {
    if (!this.isLost.value) this.renderer.compile(scene, camera);
  }

  draw(scene: Scene, camera: Camera): void {
    if (this.isLost.value || this.isHeld) return;
    const { info } = this.renderer;
    info.reset();
    this.renderer.render(scene, camera);
    this.totals.frame++;
    this.totals.calls = info.render.calls;
    this.totals.triangles = info.render.triangles;
  }
}
