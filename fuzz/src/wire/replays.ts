/**
 * Peers that only play tapes. Each refusal ends a connection, and a live one takes several ticks of a whole room to
 * come back, so most inputs go over these.
 */
import type { Host, Link, LinkListener } from '@wingyard/net';
import { decodeHello, encodeHello, type Hello, makeToken } from '../../../packages/net/src/session/messages.ts';
import { MessageType } from '../../../packages/net/src/wire/message-type.ts';
import type { Dice } from '../dice.ts';
import { encodeFrame, messageIn } from './room-framing.ts';
import type { Tap } from './tap.ts';

/** A new player's request ids start again, so that their taped requests run and are not taken for repeats. */
const NEW_PLAYER_CHANCE = 0.05;

interface Script {
  /** Delivered at once. */
  opening?: Uint8Array;
  /** The type of message that the peer waits for. */
  cue: number;
  /** Delivered on the cue, after which the peer hangs up. */
  frames: readonly Uint8Array[];
  closed?(): void;
}

function scriptedLink(tap: Tap, { opening, cue, frames, closed }: Script): Link {
  let listener: LinkListener;
  const link: Link = {
    reliable: true,
    bufferedBytes: 0,
    listen(given) {
      listener = given;
      if (opening) listener.message(opening);
    },
    send(frame) {
      if (frame[0] !== cue) return;
      for (const taped of frames) listener.message(taped);
      listener.close();
    },
    close: () => closed?.(),
  };
  return tap.wrap(link, { isReplay: true });
}

/** A client's link to a host that answers its hello with a tape. */
export function tapedHost(tap: Tap): Link | undefined {
  const frames = tap.recording.anyTape();
  return frames && scriptedLink(tap, { cue: MessageType.hello, frames });
}

/** A client that says a taped hello as a player of its own, and plays the rest of the tape once it is welcomed. */
export class TapedClient {
  private readonly host: Host;
  private readonly tap: Tap;
  private readonly dice: Dice;
  private hello: Hello | null = null;
  private isConnected = false;

  constructor(host: Host, tap: Tap, dice: Dice) {
    this.host = host;
    this.tap = tap;
    this.dice = dice;
  }

  /** Connects, unless it is connected. */
  dial(): void {
    if (this.isConnected) return;
    const [first, ...frames] = this.tap.recording.anyTape() ?? [];
    const taped = first && messageIn(first, MessageType.hello);
    if (!taped) return;
    if (!this.hello || this.dice.chance(NEW_PLAYER_CHANCE)) {
      this.hello = { ...(decodeHello(taped).hello as Hello), token: makeToken(this.dice.random) };
    }
    this.hello.attempt++;
    this.isConnected = true;
    const opening = encodeFrame([{ type: MessageType.hello, payload: encodeHello(this.hello) }]);
    const closed = () => {
      this.isConnected = false;
    };
    this.host.accept(scriptedLink(this.tap, { opening, cue: MessageType.welcome, frames, closed }));
  }
}
