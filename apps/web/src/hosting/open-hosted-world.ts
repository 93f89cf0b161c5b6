import type { HostedWorld } from '../page/hosted-world.ts';
import type { BrowserHost } from '../page/options.ts';

/** The code for either side loads only when it is needed. */
export async function openHostedWorld(host: BrowserHost): Promise<HostedWorld> {
  if ('code' in host) return (await import('./visit-host.ts')).visitHost(host.code);
  return (await import('./start-hosting.ts')).startHosting(host.start);
}
