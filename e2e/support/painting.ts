/** Software fills pixels slowly, and two cores serve several pages. The scene is always built, uploaded and counted. */

/**
 * Runs in the page. It gets about 20 frames a second, as a slow phone would. One is painted every `paintEveryMs`, and each
 * one while `window.paints` is set.
 */
export function limitPainting(paintEveryMs: number | null): void {
  const FRAME_MS = 45;
  let isDue = false;
  let paintedAtMs = Number.NEGATIVE_INFINITY;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const paint = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...details) {
      if (isDue || window.paints) paint.apply(this, details);
    };
  }

  // No loop of its own: a popup keeps its first, blank window, but not that window's timers.
  const request = window.requestAnimationFrame;
  const waiting = new Set<number>();
  let frameAtMs = Number.NEGATIVE_INFINITY;
  function isFrame(nowMs: number): boolean {
    if (nowMs - frameAtMs < FRAME_MS) return nowMs === frameAtMs;
    if (isDue) paintedAtMs = nowMs;
    frameAtMs = nowMs;
    isDue = paintEveryMs !== null && nowMs - paintedAtMs > paintEveryMs;
    return true;
  }
  window.requestAnimationFrame = (callback) => {
    const id = request(function onFrame(nowMs) {
      if (!isFrame(nowMs)) request(onFrame);
      else if (waiting.delete(id)) callback(nowMs);
    });
    waiting.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}
