import proxyAddress from 'proxy-addr';
import type { Rule } from './rules.ts';

export function trustIn(list: string): (address: string, hop: number) => boolean {
  return proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));
}

export const trustedProxies: Rule<string> = {
  expected: 'IP addresses, ranges such as 10.0.0.0/8, "loopback" or "uniquelocal", with commas between',
  read(given) {
    // The parser would take a bare number, which other servers read as a count of hops, for an address.
    if (typeof given !== 'string' || !/\w/.test(given) || /(^|[\s,])\d+($|[\s,])/.test(given)) return undefined;
    try {
      trustIn(given);
      return given;
    } catch {
      return undefined;
    }
  },
};
