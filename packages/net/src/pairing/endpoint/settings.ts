import { withDefaults } from '../../settings.ts';
import { encodeMessage, type Message } from '../messages.ts';

export interface IceServer {
  /** Such as `stun:stun.example.org` or `turn:turn.example.org:3478`. */
  urls: string | readonly string[];
  username?: string;
  credential?: string;
}

export interface PairingLimits {
  /** Browsers that host at once. Default 1,000. */
  maxHosts: number;
  /** Guests who are being paired or relayed, for one host. Default 32. */
  maxCallsPerHost: number;
  /** Guests who are relayed at once, over all hosts. Default 200. */
  maxRelays: number;
  /** For one guest, each way. 20 seconds' worth may come at once, as in a welcome. Default 262,144. */
  maxRelayBytesPerSecond: number;
}

export interface SwitchboardOptions extends Partial<PairingLimits> {
  /** STUN and TURN servers, which help browsers find a direct path. Every player can read them. Default: none. */
  iceServers?: readonly IceServer[];
  /** Whether to carry a guest's messages where no direct path opens. Default true. */
  relay?: boolean;
}

export interface PairingSettings extends PairingLimits {
  /** What both ends of every call are told. */
  readonly paired: Message<'paired'>;
}

const DEFAULT_LIMITS: PairingLimits = {
  maxHosts: 1000,
  maxCallsPerHost: 32,
  maxRelays: 200,
  maxRelayBytesPerSecond: 256 * 1024,
};

export function pairingSettings(options: SwitchboardOptions): PairingSettings {
  const { iceServers = [], relay = true } = options;
  const paired: Message<'paired'> = { type: 'paired', iceServers: iceServers.map(checkIceServer), canRelay: relay };
  try {
    encodeMessage(paired);
  } catch {
    throw new RangeError('The option iceServers takes 8 servers with 8 addresses each, and texts of 512 characters.');
  }
  return { ...withDefaults(DEFAULT_LIMITS, options), paired };
}

/** A browser throws on what is refused here, and would then only ever relay. */
function checkIceServer({ urls, username, credential }: IceServer): Message<'paired'>['iceServers'][number] {
  const addresses = typeof urls === 'string' ? [urls] : [...urls];
  for (const address of addresses) {
    if (!/^(stun|turn)s?:[^\s/]+$/.test(address)) {
      throw new RangeError(`An ICE server's address looks like "stun:host:port", not ${JSON.stringify(address)}.`);
    }
    if (address.startsWith('turn') && !(username && credential)) {
      throw new RangeError(`The TURN server ${JSON.stringify(address)} needs a username and a credential.`);
    }
  }
  return { urls: addresses, username: username ?? null, credential: credential ?? null };
}
