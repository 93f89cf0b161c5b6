import { expect, test } from 'vitest';
import { readOptions } from './options.ts';

test.each([
  [
    'http://127.0.0.1:3000/',
    false,
    { world: 'main', socketUrl: 'ws://127.0.0.1:3000/socket?world=main', bestQuality: 'high', debug: false },
  ],
  [
    'https://localhost/w/caf%C3%A9/?debug',
    true,
    { world: 'café', socketUrl: 'wss://localhost/socket?world=caf%C3%A9', bestQuality: 'medium', debug: true },
  ],
  ['http://localhost/?quality=low', true, { pinnedQuality: 'low', edit: false }],
  ['http://localhost/w/host', true, { world: 'host', browserHost: null }],
  ['http://localhost/host', true, { world: 'main', browserHost: { start: 'island' } }],
  ['http://localhost/p/AB12/', true, { world: 'main', browserHost: { code: 'ab12' } }],
  ['http://localhost/?edit', true, { edit: true }],
  ['http://localhost/w/%E0?quality=ultra', false, { world: '%E0', pinnedQuality: null }],
])('%s', (url, isTouchDevice, expected) => {
  expect(readOptions(new URL(url), isTouchDevice)).toMatchObject(expected);
});
