import { secureRandom } from '../clock.ts';
import { conditioned } from '../link/conditioner.ts';
import { loopback, loopbackPair } from '../link/loopback.ts';
import { makeToken } from '../session/messages.ts';
import { Switchboard } from './endpoint/switchboard.ts';
import { callHost } from './guest.ts';
import { HOST_GONE } from './reasons.ts';
import { Reception } from './reception.ts';
import { codeOf } from './room-code.ts';

export const SECRET = 'a secret of some length';
export const CODE = codeOf(SECRET);

/** On a real clock: lists `host` at an endpoint, and gives a guest's way to it. */
export async function pairedWith(host, parts, onPath = () => {}) {
  const secret = makeToken(secureRandom);
  let reception = null;
  await new Promise((changed) => {
    reception = new Reception({ ...parts, secret, maxLinks: 8, random: secureRandom, accept: host.accept, changed });
    reception.dial();
  });
  return { connect: callHost(codeOf(secret), parts, onPath), close: () => reception.close(HOST_GONE) };
}

/** Stands in for WebRTC on a virtual clock. A path opens `opensAfterMs` after its offer has arrived, or never. */
function directPaths(scene) {
  const { clock } = scene;
  const offers = [];
  return ({ isGuest, iceServers }, listener) => {
    scene.iceServersSeen.push(iceServers);
    let link = null;
    let isClosed = false;
    const attach = (end) => {
      if (isClosed) return end.close();
      link = end;
      link.listen(listener);
      listener.open();
    };
    if (isGuest) clock.after(0, () => listener.signal({ kind: 'offer', text: String(offers.push(attach) - 1) }));
    const connect = (attachGuest) => {
      const ends = loopbackPair(clock, { unreliable: true });
      scene.cutDirect = () => listener.close() ?? ends[0].close();
      attach(ends[0]);
      attachGuest(ends[1]);
    };
    return {
      bufferedBytes: 0,
      signal: ({ text }) => scene.opensAfterMs !== null && clock.after(scene.opensAfterMs, () => connect(offers[text])),
      send: (bytes) => link.send(bytes),
      sendUnreliable: (bytes) => link.sendUnreliable(bytes),
      close() {
        isClosed = true;
        link?.close();
      },
    };
  };
}

/** An endpoint on a virtual clock, reached over a test link. `endpointBytes` counts all that it is sent. */
export function pairingScene({ clock, random }, { link = 'wifi', opensAfterMs = 50, ...options } = {}) {
  const scene = { clock, opensAfterMs, iceServersSeen: [], endpointBytes: 0, ends: [] };
  scene.switchboard = new Switchboard(options, clock, random);
  const counting = {
    accept(end) {
      const listen = end.listen.bind(end);
      end.listen = ({ message, close }) => {
        const count = (bytes) => {
          scene.endpointBytes += bytes.length;
          message(bytes);
        };
        listen({ message: count, close });
      };
      scene.ends.push(end);
      scene.switchboard.accept(end);
    },
  };
  const connect = conditioned(loopback(counting, clock), { link, clock });
  const parts = { connect, openDirect: directPaths(scene), clock };

  return Object.assign(scene, {
    connect,
    host(accept, more = {}) {
      const reception = new Reception({
        ...parts,
        secret: SECRET,
        maxLinks: 8,
        random,
        accept,
        changed() {},
        ...more,
      });
      reception.dial();
      clock.advance(500);
      return reception;
    },
    guest: (code = CODE, onPath = () => {}) => callHost(code, parts, onPath),
    restartEndpoint() {
      scene.switchboard.close();
      scene.switchboard = new Switchboard(options, clock, random);
    },
  });
}
