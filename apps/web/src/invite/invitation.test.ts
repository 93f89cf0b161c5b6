import { expect, test } from 'vitest';
import { invitationTo } from './invitation.ts';

const LAN = ['https://192.168.1.20:3000', 'https://10.0.0.5:3000'];

test.each([
  ['http://192.168.1.20:3000', 'public', ['https://play.example'], ['https://play.example']],
  ['https://attic.local:3000', 'withheld', [], ['https://attic.local:3000']],
  ['https://127.example', 'withheld', [], ['https://127.example']],
  ['https://127.0.0.1:3000', 'network', LAN, LAN],
  ['http://game.localhost:3000', 'network', LAN, LAN],
  ['http://0.0.0.0:3000', 'network', LAN, LAN],
  ['http://[::1]:3000', 'loopback', [], []],
  ['http://localhost:8080', 'withheld', [], []],
])('a page at %s with the reach %s offers links that others can open', (page, reach, origins, expected) => {
  const { links } = invitationTo('/w/harbour', page, { reach, origins, selfSigned: false });
  expect(links).toEqual(expected.map((origin) => `${origin}/w/harbour`));
});
