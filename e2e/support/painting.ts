/** Software fills pixels slowly, and two cores serve several pages. The scene is always built, uploaded and counted. */

/**
 * Runs in the page. It gets a frame every 50 ms, as a slow phone would. One is painted every `paintEveryMs`, and each
 * one while `window.paints` is set.
 */
export function limitPainting(paintEveryMs: number | null): void {
  const FRAME_MS = 50;
  let isDue = false;
  let paintedAtMs = Number.NEGATIVE_INFINITY;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const paint = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...details) {
      if (isDue || window.paints) paint.apply(this, details);
    };
  }

  const request = window.requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let frameAtMs = 0;
  function runFrame(nowMs: number) {
    frameAtMs = nowMs;
    isDue = paintEveryMs !== null && nowMs - paintedAtMs > paintEveryMs;
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(nowMs);
      } catch (error) {
        reportError(error);
      }
    }
    if (isDue) paintedAtMs = performance.now();
    awaitFrame();
  }
  function awaitFrame() {
    setTimeout(() => request(runFrame), frameAtMs + FRAME_MS - 10 - performance.now());
  }
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  awaitFrame();
}
