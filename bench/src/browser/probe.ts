/** Counts what a page asks of WebGL, without taking the page's word for it. */

export interface FrameSample {
  calls: number;
  triangles: number;
  /** In all of the frame's animation callbacks. */
  scriptMs: number;
}

export interface Probe {
  /** While false, draw calls are counted but not made, since software fills pixels slowly. */
  isPainting: boolean;
  /** Buffers, textures, programs and the like, made and not yet deleted. */
  gpuObjects: number;
  /** Frames are added while this is a list. */
  samples: FrameSample[] | null;
  /** While this is a list, animation callbacks wait in it. */
  held: FrameRequestCallback[] | null;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, before its own scripts, so it may use nothing from this module. */
export function installProbe(): void {
  type Method = (...args: unknown[]) => unknown;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, Method>;
  const probe: Probe = { isPainting: false, gpuObjects: 0, samples: null, held: null };
  let frame = { calls: 0, triangles: 0, scriptMs: 0 };
  let frameTime = 0;
  let isThumbnail = false;
  window.probe = probe;

  function watchDrawing(name: string, cornersAt: number, instancesAt: number): void {
    const draw = gl[name] as Method;
    gl[name] = function (...args) {
      const corners = (args[cornersAt] as number) * ((args[instancesAt] as number | undefined) ?? 1);
      frame.calls++;
      if (args[0] === WebGL2RenderingContext.TRIANGLES) frame.triangles += corners / 3;
      if (probe.isPainting || isThumbnail) draw.apply(this, args);
    };
  }
  watchDrawing('drawArrays', 2, 3);
  watchDrawing('drawArraysInstanced', 2, 3);
  watchDrawing('drawElements', 1, 4);
  watchDrawing('drawElementsInstanced', 1, 4);

  // The editor keeps its thumbnails, so they are always painted.
  const THUMBNAIL_PX = 200;
  const viewport = gl.viewport as Method;
  gl.viewport = function (x, y, width, height) {
    isThumbnail = (width as number) < THUMBNAIL_PX;
    viewport.call(this, x, y, width, height);
  };

  const clear = gl.clear as Method;
  gl.clear = function (mask) {
    if (probe.isPainting || isThumbnail) clear.call(this, mask);
  };

  const alive = new WeakSet<object>();
  for (const kind of ['Buffer', 'Texture', 'Program', 'Shader', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    const create = gl[`create${kind}`] as Method;
    const remove = gl[`delete${kind}`] as Method;
    gl[`create${kind}`] = function (...args) {
      const made = create.apply(this, args) as object;
      alive.add(made);
      probe.gpuObjects++;
      return made;
    };
    gl[`delete${kind}`] = function (made) {
      if (alive.delete(made as object)) probe.gpuObjects--;
      return remove.call(this, made);
    };
  }

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (probe.held) return probe.held.push(callback);
      if (time !== frameTime) {
        if (frame.calls > 0) probe.samples?.push(frame);
        frame = { calls: 0, triangles: 0, scriptMs: 0 };
        frameTime = time;
      }
      const startedMs = performance.now();
      callback(time);
      frame.scriptMs += performance.now() - startedMs;
    });
}
