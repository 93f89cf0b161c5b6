export { type TabToken, tabToken } from './link/browser/tab-token.ts';
export { watchBrowser } from './link/browser/watch-browser.ts';
export { webSocket } from './link/browser/web-socket.ts';
