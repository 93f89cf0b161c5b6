import { expect, test } from 'vitest';
import { addressesForOthers, networkAddresses } from './networks.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const INNER = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  'br-0123456789ab': [v4('192.168.48.1')],
  'vEthernet (WSL)': [v4('172.20.0.1')],
};
const LAPTOP = {
  ...INNER,
  eth1: [v4('169.254.3.4')],
  utun3: [v4('10.8.0.2')],
  eth0: [v4('192.0.2.7')],
  br0: [v4('10.0.0.5')],
  wlan0: [{ address: '2001:db8::7', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};

test('home networks come first, tunnels late, and bridges to containers not at all', () => {
  expect(networkAddresses(LAPTOP)).toEqual(['192.168.1.20', '10.0.0.5', '192.0.2.7', '10.8.0.2', '169.254.3.4']);
  expect(networkAddresses(INNER)).toEqual([]);
});

test('only what the server listens on is offered', () => {
  expect(addressesForOthers({ address: '::' }, LAPTOP)).toHaveLength(5);
  expect(addressesForOthers({ address: '10.0.0.5' }, LAPTOP)).toEqual(['10.0.0.5']);
  expect(addressesForOthers({ address: '127.0.0.1' }, LAPTOP)).toEqual([]);
});
