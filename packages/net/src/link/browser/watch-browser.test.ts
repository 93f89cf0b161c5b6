import { expect, onTestFinished, test, vi } from 'vitest';
import { watchBrowser } from './watch-browser.ts';

test('a client hears whether its tab is hidden, from the start until it stops watching', () => {
  const page = Object.assign(new EventTarget(), { visibilityState: 'hidden' });
  const become = (visibilityState) =>
    Object.assign(page, { visibilityState }).dispatchEvent(new Event('visibilitychange'));
  vi.stubGlobal('document', page);
  vi.stubGlobal('window', new EventTarget());
  onTestFinished(() => vi.unstubAllGlobals());

  const heard = [];
  const stop = watchBrowser({ retryNow: () => heard.push('retry'), setHidden: (hidden) => heard.push(hidden) });
  become('visible');
  become('hidden');
  stop();
  become('visible');
  expect(heard).toEqual([true, false, 'retry', true]);
});
