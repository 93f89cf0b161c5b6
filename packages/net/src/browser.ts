export { serveInWorker } from './link/browser/serve-in-worker.ts';
export { type Hosting, shareWorker } from './link/browser/share-worker.ts';
export { tabToken } from './link/browser/tab-token.ts';
export { watchBrowser } from './link/browser/watch-browser.ts';
export { webRtc } from './link/browser/web-rtc.ts';
export { webSocket } from './link/browser/web-socket.ts';
