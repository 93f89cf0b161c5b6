/** The addresses at which other devices can reach this computer. */
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopback } from '../http/access.ts';
import { isEveryInterface } from '../http/listen.ts';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** These lead to this computer's own containers and virtual machines, where no phone is. */
const INNER_BRIDGE =
  /^(docker|br-[\da-f]{12}|veth[\da-f]|virbr|cni|podman|lx[cd]br|flannel|vmnet|vboxnet|VMware|VirtualBox|vEthernet \((WSL|Default Switch))/;
const TUNNEL = /^(u?tun|tap|wg|tailscale|zt|zerotier|ppp)/i;
/** What home and office routers hand out, the commonest first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What an interface gives itself when no router answers. */
const SELF_ASSIGNED = /^169\.254\./;

/** Some systems, such as Android, refuse to list them. */
export function currentInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}

/** IPv4 alone, the likeliest first. IPv6 addresses are hard to type and change daily. */
export function networkAddresses(interfaces: Interfaces): string[] {
  const ranked = Object.entries(interfaces)
    .filter(([name]) => !INNER_BRIDGE.test(name))
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address) })),
    );
  ranked.sort((a, b) => a.rank - b.rank);
  return [...new Set(ranked.map(({ address }) => address))];
}

/** Where others reach a server that listens at this address. */
export function addressesForOthers({ address }: Pick<AddressInfo, 'address'>, interfaces: Interfaces): string[] {
  if (isEveryInterface(address)) return networkAddresses(interfaces);
  return isLoopback(address) ? [] : [address];
}

function rankOf(name: string, address: string): number {
  const elsewhere = PRIVATE_RANGES.length;
  if (SELF_ASSIGNED.test(address)) return elsewhere + 2;
  if (TUNNEL.test(name)) return elsewhere + 1;
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  return range === -1 ? elsewhere : range;
}
