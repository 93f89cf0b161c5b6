/**
 * The link between a guest and a browser host, the same at both ends. It waits briefly for a direct path, relays if
 * there is none yet, and moves to one whenever it opens. Each end marks its move with a last message through the
 * relay, and the other holds back what comes directly until then, so nothing is lost or reordered.
 */
import { type Cancel, type Clock, NO_TIMER } from '../clock.ts';
import type { Connect, Link, LinkListener } from '../link/link.ts';
import { byeFrame } from '../session/channel.ts';
import type { CloseReason } from '../session/close-reason.ts';
import type { DirectPath, OpenDirect } from './direct-path.ts';
import { type Message, outOfPlace } from './messages.ts';
import { PairingLine } from './pairing-line.ts';
import { NO_PATH } from './reasons.ts';

const RELAY_AFTER_MS = 1500;
/** Where nothing relays. Shorter than a client's own patience, so that the player learns the true reason. */
const GIVE_UP_AFTER_MS = 5000;
const MAX_HELD_BYTES = 4 * 1024 * 1024;
const DROP_LOSABLE_AT_BYTES = 16 * 1024;

/** How a guest's messages travel. */
export type Path = 'direct' | 'relay';

export interface PeerLinkParts {
  /** To the pairing endpoint. */
  readonly connect: Connect;
  readonly openDirect: OpenDirect;
  readonly clock: Clock;
}

export interface PeerLinkHooks {
  /** First called when the link can carry messages. */
  pathChanged(path: Path): void;
  ended(): void;
}

export class PeerLink implements Link {
  readonly reliable = true;
  path: Path | null = null;
  private readonly parts: PeerLinkParts;
  private readonly hooks: PeerLinkHooks;
  private readonly isGuest: boolean;
  private readonly line: PairingLine;
  private direct: DirectPath | null = null;
  private listener: LinkListener | null = null;
  private canRelay: boolean | null = null;
  private hasOtherSwitched = false;
  private isClosed = false;
  /** What the endpoint has yet to pass on. */
  private backlogBytes = 0;
  private readonly unsent: Uint8Array[] = [];
  private readonly held: Uint8Array[] = [];
  private heldBytes = 0;
  private cancelWait: Cancel = NO_TIMER;

  constructor(opening: Message<'call' | 'answer'>, parts: PeerLinkParts, hooks: PeerLinkHooks) {
    this.parts = parts;
    this.hooks = hooks;
    this.isGuest = opening.type === 'call';
    this.line = PairingLine.dial(parts.connect, opening, {
      message: (message) => this.receive(message),
      closed: (reason) => {
        if (!this.hasOtherSwitched) this.fail(reason);
      },
    });
  }

  get bufferedBytes(): number {
    if (this.path === 'direct') return this.direct?.bufferedBytes ?? 0;
    return this.line.bufferedBytes + this.backlogBytes;
  }

  listen(listener: LinkListener): void {
    this.listener = listener;
  }

  send(bytes: Uint8Array): void {
    if (this.isClosed) return;
    if (this.path === 'direct') this.direct?.send(bytes);
    else if (this.path === 'relay') this.line.send({ type: 'data', bytes });
    else this.unsent.push(bytes);
  }

  sendUnreliable(bytes: Uint8Array): void {
    if (this.isClosed || this.bufferedBytes >= DROP_LOSABLE_AT_BYTES) return;
    if (this.path === 'direct') this.direct?.sendUnreliable(bytes);
    else if (this.path === 'relay') this.line.send({ type: 'losable', bytes });
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.listener = null;
    this.cancelWait();
    this.line.close();
    this.direct?.close();
    this.hooks.ended();
  }

  /** Ends the link from outside: the guest is told why, and the room sees a lost link. */
  dismiss(reason: CloseReason): void {
    if (this.path === null) this.line.close(reason);
    else this.send(byeFrame(reason));
    this.fail(null);
  }

  /** A guest's client hears the reason as if the host had given it. */
  private fail(reason: CloseReason | null): void {
    if (reason && this.isGuest) this.listener?.message(byeFrame(reason));
    const { listener } = this;
    this.close();
    listener?.close();
  }

  private receive(message: Message): void {
    if (message.type === 'paired' && this.canRelay === null) this.paired(message);
    else if (message.type === 'signal') this.direct?.signal(message);
    else if (message.type === 'relay') this.take(this.path ?? 'relay');
    else if (message.type === 'data') this.listener?.message(message.bytes);
    else if (message.type === 'losable') this.listener?.unreliableMessage?.(message.bytes);
    else if (message.type === 'backlog') this.backlogBytes = message.bytes;
    else if (message.type === 'switched') this.otherSwitched();
    else throw outOfPlace(message);
  }

  /** Only the guest keeps time, since the host's tab may be hidden. */
  private paired({ iceServers, canRelay }: Message<'paired'>): void {
    const { isGuest, parts } = this;
    this.canRelay = canRelay;
    this.direct = parts.openDirect(
      { iceServers, isGuest },
      {
        signal: (signal) => this.line.send({ type: 'signal', ...signal }),
        open: () => this.switchToDirect(),
        message: (bytes) => this.receiveDirect(bytes),
        unreliableMessage: (bytes) => this.listener?.unreliableMessage?.(bytes),
        close: () => this.directClosed(),
      },
    );
    if (!this.direct) this.stopWaiting();
    else if (isGuest)
      this.cancelWait = parts.clock.after(canRelay ? RELAY_AFTER_MS : GIVE_UP_AFTER_MS, () => this.stopWaiting());
  }

  private stopWaiting(): void {
    if (!this.isGuest || this.path !== null) return;
    if (this.canRelay) {
      this.line.send({ type: 'relay' });
      this.take('relay');
    } else {
      this.fail(NO_PATH);
    }
  }

  private take(path: Path): void {
    if (path === this.path) return;
    this.path = path;
    if (path === 'direct' || !this.hasOtherSwitched) this.cancelWait();
    for (const bytes of this.unsent.splice(0)) this.send(bytes);
    this.hooks.pathChanged(path);
  }

  private switchToDirect(): void {
    this.line.send({ type: 'switched' });
    this.take('direct');
    this.finishSwitch();
  }

  private otherSwitched(): void {
    if (this.hasOtherSwitched) return;
    this.hasOtherSwitched = true;
    // From here on the endpoint's close is ignored, so nothing else would end a link whose path never opens.
    if (this.path !== 'direct') this.giveUpSoon();
    this.finishSwitch();
  }

  private giveUpSoon(): void {
    this.cancelWait();
    this.cancelWait = this.parts.clock.after(GIVE_UP_AFTER_MS, () => this.fail(null));
  }

  private get isSwitchDone(): boolean {
    return this.hasOtherSwitched && this.path === 'direct';
  }

  private finishSwitch(): void {
    if (this.isSwitchDone) {
      this.line.close();
      for (const bytes of this.held.splice(0)) this.listener?.message(bytes);
    }
    if (this.hasOtherSwitched && !this.direct) this.fail(null);
  }

  private receiveDirect(bytes: Uint8Array): void {
    if (this.isSwitchDone) {
      this.listener?.message(bytes);
      return;
    }
    this.held.push(bytes);
    this.heldBytes += bytes.length + 1;
    if (this.heldBytes > MAX_HELD_BYTES) this.fail(null);
  }

  private directClosed(): void {
    this.direct = null;
    if (this.hasOtherSwitched) this.fail(null);
    // The other end's last messages may still be on their way through the relay, which ends the link after them.
    else if (this.path === 'direct') this.giveUpSoon();
    else this.stopWaiting();
  }
}
