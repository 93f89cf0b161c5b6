import { expect, test } from 'vitest';
import { linksForOthers, linkTo } from './listen.ts';

test.each([
  ['127.0.0.1', 'IPv4', 'http://127.0.0.1:3000'],
  ['0.0.0.0', 'IPv4', 'http://127.0.0.1:3000'],
  ['::', 'IPv6', 'http://127.0.0.1:3000'],
  ['::1', 'IPv6', 'http://[::1]:3000'],
])('listening on %s gives a link that a browser opens', (address, family, link) => {
  expect(linkTo({ address, family, port: 3000 })).toBe(link);
});

test('others get a link for each IPv4 network, and none for loopback', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: '2001:db8::7', family: 'IPv6', internal: false },
  ];
  expect(linksForOthers({ lo, wifi }, 3000)).toEqual(['http://192.0.2.7:3000']);
});
