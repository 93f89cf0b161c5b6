import { systemClock } from '../../clock.ts';
import { callHost } from '../../pairing/guest.ts';
import { DEFAULT_PAIRING_PATH } from '../../pairing/messages.ts';
import type { Path, PeerLinkParts } from '../../pairing/peer-link.ts';
import { openRtcPath } from '../../pairing/rtc-path.ts';
import type { Connect } from '../link.ts';
import { webSocket } from './web-socket.ts';

export interface PairingAddress {
  /** Where a server has mounted `acceptPairing`. Default `/pair`, on the page's own server. */
  pairing?: string | URL;
}

export interface WebRtcOptions extends PairingAddress {
  /** Hears how messages travel: once for each connection, and again if a relayed one becomes direct. */
  onPath?(path: Path): void;
}

/** Connects to the browser that hosts `code`: over data channels, or through the server where they do not open. */
export function webRtc(code: string, options: WebRtcOptions = {}): Connect {
  return callHost(code, browserParts(options), (path) => options.onPath?.(path));
}

export function browserParts({ pairing = DEFAULT_PAIRING_PATH }: PairingAddress): PeerLinkParts {
  return { connect: webSocket(pairing), openDirect: openRtcPath, clock: systemClock };
}
