import { expect, test } from 'vitest';
import { allowsHostname, allowsOrigin, isLoopback } from './access.ts';

const local = { loopback: true };
const open = { loopback: false };
const proxied = { loopback: true, publicUrl: 'https://play.example' };

test.each([
  ['a program', local, undefined, '127.0.0.1:3000'],
  ['its own page', local, 'http://127.0.0.1:3000', '127.0.0.1:3000'],
  ['its page by name', local, 'http://localhost:3000', 'LOCALHOST:3000'],
  ['its page over IPv6', local, 'http://[::1]:3000', '[::1]:3000'],
  ['its page on a network', open, 'http://study.example:3000', 'study.example:3000'],
  ['a Host that spells out the default port', open, 'https://play.example', 'play.example:443'],
  ['a proxy that keeps the Host', proxied, 'https://play.example', 'play.example'],
  ['a proxy that rewrites the Host', proxied, 'https://play.example', 'upstream'],
  ['its local page beside the proxy', proxied, 'http://localhost:3000', 'localhost:3000'],
])('a socket opens for %s', (_, exposure, origin, host) => {
  expect(allowsOrigin(exposure, origin, host)).toBe(true);
});

test.each([
  ['another site', open, 'https://other.example', 'play.example'],
  ['another port', local, 'http://127.0.0.1:8080', '127.0.0.1:3000'],
  ['a sandboxed frame', local, 'null', '127.0.0.1:3000'],
  ['a request with no Host', open, 'http://play.example', undefined],
  ['a rebound name', local, 'http://other.example:3000', 'other.example:3000'],
  ['a rebound name that looks local', local, 'http://127.0.0.1.other.example', '127.0.0.1.other.example'],
  ['a rebound name beside the proxy', proxied, 'http://other.example:3000', 'other.example:3000'],
  ['the public name without its TLS', proxied, 'http://play.example', 'upstream'],
])('a socket is refused to %s', (_, exposure, origin, host) => {
  expect(allowsOrigin(exposure, origin, host)).toBe(false);
});

test('only a server that is private to this computer refuses requests by name', () => {
  expect(allowsHostname(local, 'other.example')).toBe(false);
  expect(allowsHostname(local, 'wingyard.localhost')).toBe(true);
  expect(allowsHostname(open, 'study.example')).toBe(true);
  expect(allowsHostname(proxied, 'upstream')).toBe(true);
});

test('loopback is known in each of its spellings', () => {
  expect(['127.0.0.1', '127.0.0.2', '::1', '::ffff:127.0.0.1'].every(isLoopback)).toBe(true);
  expect(['0.0.0.0', '::', '192.0.2.127'].some(isLoopback)).toBe(false);
});
