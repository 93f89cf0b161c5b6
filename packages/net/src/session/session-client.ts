import type { Cancel } from '../clock.ts';
import type { Game } from '../game.ts';
import type { Schema } from '../schema.ts';
import type { AnyValues } from '../wire/field.ts';
import { MessageType } from '../wire/message-type.ts';
import type { BaseClient, BaseJoinOptions, LinkStats } from './base-client-api.ts';
import { unexpected } from './channel.ts';
import { ClientSession, type ConnectionStatus, type Continuity } from './client-session.ts';
import type { CloseReason } from './close-reason.ts';
import type { Welcome } from './welcome.ts';

/** The public face of a session. Each kind of room extends it, and dials when its own parts are ready. */
export abstract class SessionClient {
  readonly collections: BaseClient<Game, unknown>['collections'];
  protected readonly schema: Schema;
  protected readonly session: ClientSession;

  constructor(schema: Schema, options: BaseJoinOptions<Game>) {
    const { profile = {} } = options;
    this.schema = schema;
    this.session = new ClientSession(schema, typeof profile === 'function' ? profile : () => profile, options, {
      welcomed: (welcome, continuity) => this.welcomed(welcome, continuity),
      receiveState: (payload) => this.receiveState(payload),
      receiveControl: (payload) => this.receiveControl(payload),
      closed: () => this.closed(),
    });
    this.collections = Object.fromEntries(this.session.collections.map(({ member, values }) => [member.name, values]));
  }

  protected abstract welcomed(welcome: Welcome, continuity: Continuity): void;
  protected abstract receiveState(payload: Uint8Array): void;
  protected abstract closed(): void;

  protected receiveControl(_payload: Uint8Array): void {
    throw unexpected(MessageType.control);
  }

  get status(): ConnectionStatus {
    return this.session.status;
  }

  get closeReason(): CloseReason | null {
    return this.session.closeReason;
  }

  get token(): string {
    return this.session.token;
  }

  get room(): string | null {
    return this.session.joined?.room ?? null;
  }

  get playerId(): number | null {
    return this.session.joined?.playerId ?? null;
  }

  protected get linkStats(): LinkStats {
    const { connection, bytesIn, bytesOut } = this.session.dialer;
    return { roundTripMs: connection?.roundTripMs ?? 0, bytesIn, bytesOut };
  }

  on(name: PropertyKey, listener: (detail: never) => void): Cancel {
    return this.session.happenings.on(name, listener);
  }

  onEvent(name: string, listener: (data: AnyValues) => void): Cancel {
    return this.session.events.on(this.schema.events.named(name).name, listener);
  }

  request(name: string, ask: AnyValues): Promise<AnyValues> {
    return this.session.request(name, ask);
  }

  say(text: string): boolean {
    return this.session.say(text);
  }

  sendPacket(bytes: Uint8Array): boolean {
    return this.session.sendPacket(bytes);
  }

  retryNow(): void {
    this.session.dialer.retryNow();
  }

  leave(): void {
    this.session.leave();
  }
}
