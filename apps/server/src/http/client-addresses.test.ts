import { expect, test } from 'vitest';
import { readSettings } from '../settings/settings.ts';
import { ClientAddresses } from './client-addresses.ts';

test.each([
  ['', '127.0.0.1', '203.0.113.7', '127.0.0.1'],
  ['loopback', '::ffff:127.0.0.1', '203.0.113.7', '203.0.113.7'],
  ['loopback', '::ffff:198.51.100.2', '203.0.113.7', '198.51.100.2'],
  ['loopback', '127.0.0.1', '192.0.2.1, 203.0.113.7', '203.0.113.7'],
  ['loopback, 10.0.0.0/8', '127.0.0.1', '192.0.2.1, 203.0.113.7, 10.1.2.3', '203.0.113.7'],
  ['loopback', '127.0.0.1', '203.0.113.7:4711', '203.0.113.7'],
  ['loopback', '127.0.0.1', '[2001:db8::7]:4711', '2001:db8::7'],
  ['loopback', '127.0.0.1', 'unknown', '127.0.0.1'],
  ['loopback', '127.0.0.1', undefined, '127.0.0.1'],
])('trusting "%s", a request from %s for %s is that of %s', (trusted, remoteAddress, forwardedFor, address) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwardedFor } };
  expect(new ClientAddresses(trusted).of(request)).toBe(address);
});

test.each(['true', '1', 'proxy.example.com', '10.0.0.0/99', ','])('%s names no proxy', (trustProxy) => {
  expect(() => readSettings({ trustProxy })).toThrow('trustProxy must be IP addresses, ranges');
});
