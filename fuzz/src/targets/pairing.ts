/** The pairing endpoint, a browser host and its guests, who signal, relay and switch to a direct path. */
import type { Link } from '@wingyard/net';
import { VirtualClock } from '@wingyard/net/testing';
import { loopbackPair } from '../../../packages/net/src/link/loopback.ts';
import type { OpenDirect } from '../../../packages/net/src/pairing/direct-path.ts';
import { Switchboard } from '../../../packages/net/src/pairing/endpoint/switchboard.ts';
import { callHost } from '../../../packages/net/src/pairing/guest.ts';
import type { PeerLinkParts } from '../../../packages/net/src/pairing/peer-link.ts';
import { Reception } from '../../../packages/net/src/pairing/reception.ts';
import { codeOf } from '../../../packages/net/src/pairing/room-code.ts';
import type { Dice } from '../dice.ts';
import type { Scene, Target } from '../target.ts';
import { PAIRING_FRAMING } from '../wire/pairing-framing.ts';
import { Tap } from '../wire/tap.ts';

const TICK_MS = 100;
const REHEARSAL_TICKS = 15;
const GUESTS = 3;
const SECRET = 'a secret of some length';
const ICE_SERVERS = [{ urls: 'turn:127.0.0.1', username: 'name', credential: 'word' }];

/** Stands in for WebRTC, and makes no connection. Some browsers have none, and not every path opens. */
function directPaths(clock: VirtualClock, dice: Dice): OpenDirect {
  return ({ isGuest }, listener) => {
    if (dice.chance(0.5)) return null;
    const timers = [
      clock.after(0, () => listener.signal({ kind: isGuest ? 'offer' : 'candidate', text: 'v=0 é' })),
      clock.after(dice.below(5) * TICK_MS, () => (dice.chance(0.5) ? listener.open() : listener.close())),
    ];
    const ignore = () => {};
    const close = () => void timers.map((cancel) => cancel());
    return { bufferedBytes: 0, signal: ignore, send: ignore, sendUnreliable: ignore, close };
  };
}

/** Gives what to do in each tick. */
function hostAndGuests(parts: PeerLinkParts, dice: Dice): () => void {
  const echo = (link: Link) => link.listen({ message: (bytes) => link.send(bytes), close() {} });
  const receive = () =>
    new Reception({ ...parts, secret: SECRET, maxLinks: GUESTS, random: dice.random, accept: echo, changed() {} });
  const call = callHost(codeOf(SECRET), parts, () => {});
  const guests = new Set<Link>();
  let reception = receive();
  return () => {
    if (reception.status === 'closed') reception = receive();
    reception.dial();
    for (const guest of guests) {
      guest.send(dice.bytes(6));
      guest.sendUnreliable?.(dice.bytes(3));
      if (dice.chance(0.05) && guests.delete(guest)) guest.close();
    }
    if (guests.size >= GUESTS || reception.status !== 'online') return;
    const guest = call();
    guest.listen({ message() {}, close: () => guests.delete(guest) });
    guests.add(guest);
  };
}

function openScene(side: 'endpoint' | 'browser', dice: Dice): Scene {
  const clock = new VirtualClock();
  const tap = new Tap(PAIRING_FRAMING, dice);
  const switchboard = new Switchboard({ iceServers: ICE_SERVERS }, clock, dice.random);
  function connect(): Link {
    const [near, far] = loopbackPair(clock);
    switchboard.accept(side === 'endpoint' ? tap.wrap(far) : far);
    return side === 'browser' ? tap.wrap(near) : near;
  }
  const act = hostAndGuests({ connect, openDirect: directPaths(clock, dice), clock }, dice);
  function tick(): void {
    act();
    clock.advance(TICK_MS);
  }
  for (let count = 0; count < REHEARSAL_TICKS; count++) {
    tick();
    tap.passAll();
  }
  return { feed: () => tap.damageOne(tick), close: () => switchboard.close() };
}

export const atEndpoint: Target = { open: (dice) => openScene('endpoint', dice) };
export const atBrowser: Target = { open: (dice) => openScene('browser', dice) };
