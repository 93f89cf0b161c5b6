export { type Hosting, hostFromWorker } from './link/browser/host-from-worker.ts';
export { serveInWorker } from './link/browser/serve-in-worker.ts';
export { type TabToken, tabToken } from './link/browser/tab-token.ts';
export { watchBrowser } from './link/browser/watch-browser.ts';
export { webRtc } from './link/browser/web-rtc.ts';
export { webSocket } from './link/browser/web-socket.ts';
