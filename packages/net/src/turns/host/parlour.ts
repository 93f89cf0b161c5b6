/** The room and the players that a game's host code acts on. With no tick, whatever they send asks for a flush. */
import { type Cancel, NO_TIMER } from '../../clock.ts';
import { PlayersRoom } from '../../lobby/players-room.ts';
import type { RoomBase } from '../../lobby/room-type.ts';
import { SessionPlayer } from '../../lobby/session-player.ts';
import type { Session } from '../../session/session.ts';
import type { AnyValues } from '../../wire/field.ts';
import type { Introduction } from '../wire.ts';
import type { TurnPlayer, TurnRoom } from './room-api.ts';

type Address = Parameters<PlayersRoom<Guest>['say']>[1];

export class Parlour extends PlayersRoom<Guest> implements TurnRoom {
  private cancelFlush: Cancel | null = null;

  /** All that is queued in one task shares a frame. */
  flushSoon(): void {
    const { base } = this;
    if (base.isClosed) return;
    this.cancelFlush ??= base.clock.after(0, () => {
      this.cancelFlush = null;
      base.guard(() => base.flush());
    });
  }

  stopFlushing(): void {
    this.cancelFlush?.();
    this.cancelFlush = NO_TIMER;
  }

  override broadcast(event: string, data: AnyValues): void {
    super.broadcast(event, data);
    this.flushSoon();
  }

  override say(text: string, address?: Address): void {
    super.say(text, address);
    this.flushSoon();
  }

  override sendPacket(bytes: Uint8Array, address?: Address): void {
    super.sendPacket(bytes, address);
    this.flushSoon();
  }
}

export class Guest extends SessionPlayer implements TurnPlayer {
  seat: number | null = null;
  isReady = false;
  hasLeft = false;
  badge: AnyValues = {};
  private readonly parlour: Parlour;

  constructor(room: RoomBase, session: Session, parlour: Parlour) {
    super(room, session);
    this.parlour = parlour;
  }

  override get profile(): AnyValues {
    return (this.session.profile as Introduction).profile;
  }

  get wantsSeat(): boolean {
    return !(this.session.profile as Introduction).spectate;
  }

  override send(event: PropertyKey, data: AnyValues): void {
    super.send(event, data);
    this.parlour.flushSoon();
  }
}
