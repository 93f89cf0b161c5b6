import { expect, test } from 'vitest';
import { linkTo } from './listen.ts';

test.each([
  ['127.0.0.1', 'IPv4', 'http://127.0.0.1:3000'],
  ['0.0.0.0', 'IPv4', 'http://127.0.0.1:3000'],
  ['::', 'IPv6', 'http://127.0.0.1:3000'],
  ['::1', 'IPv6', 'http://[::1]:3000'],
])('listening on %s gives a link that a browser opens', (address, family, link) => {
  expect(linkTo({ address, family, port: 3000 })).toBe(link);
});
