import type { Connect } from '../link/link.ts';
import { loopbackPair } from '../link/loopback.ts';
import { byeFrame } from '../session/channel.ts';
import { type Path, PeerLink, type PeerLinkParts } from './peer-link.ts';
import { NO_SUCH_CODE } from './reasons.ts';
import { readCode } from './room-code.ts';

/** Connects to whichever browser hosts `typedCode`. A code is a player's input, so a bad one is refused, not thrown. */
export function callHost(typedCode: string, parts: PeerLinkParts, onPath: (path: Path) => void): Connect {
  const code = readCode(typedCode);
  if (code !== null) return () => new PeerLink({ type: 'call', code }, parts, { pathChanged: onPath, ended() {} });
  return () => {
    const [near, far] = loopbackPair(parts.clock);
    far.send(byeFrame(NO_SUCH_CODE));
    far.close();
    return near;
  };
}
