/** A client of a turn-based room: it holds the latest table, and sends actions as requests. */
import { unexpected } from '../../session/channel.ts';
import { SessionClient } from '../../session/session-client.ts';
import type { Welcome } from '../../session/welcome.ts';
import { decode } from '../../wire/compound-fields.ts';
import { type AnyValues, type Fields, holds } from '../../wire/field.ts';
import { MessageType } from '../../wire/message-type.ts';
import type { ActionOf, TurnGame } from '../game.ts';
import { ACTION_PREFIX, checkTable, READY_REQUEST, type TableMessage, turnSchema } from '../wire.ts';
import type { TurnClient, TurnJoinOptions, TurnTable } from './client-api.ts';

class TurnRoomClient extends SessionClient implements TurnClient {
  table: TurnTable<TurnGame> | null = null;
  private readonly game: TurnGame;
  private stamp = 0;
  private deadlineMs: number | null = null;

  constructor(game: TurnGame, options: TurnJoinOptions<TurnGame>) {
    const { spectate = false, profile = {} } = options;
    const introduce = () => ({ spectate, profile: typeof profile === 'function' ? profile() : profile });
    super(turnSchema(game), { ...options, profile: introduce });
    this.game = game;
    // A welcome's table is announced only now, so that a listener finds the client online.
    this.session.happenings.on('status', () => this.status === 'online' && this.announce());
    this.session.dialer.dial();
  }

  get stats() {
    return this.linkStats;
  }

  get timeLeftMs(): number | null {
    return this.deadlineMs === null ? null : Math.max(0, this.deadlineMs - this.session.clock.now());
  }

  ready(isReady = true): Promise<void> {
    return this.requestAtOnce(READY_REQUEST, { isReady });
  }

  async act({ type, ...fields }: ActionOf<TurnGame>): Promise<void> {
    if (!Object.hasOwn(this.game.actions, type)) throw new RangeError(`The game declares no action named "${type}".`);
    checkFields(type, this.game.actions[type] as Fields, fields);
    await this.requestAtOnce(ACTION_PREFIX + type, { stamp: this.stamp, fields });
  }

  protected welcomed({ state }: Welcome): void {
    this.read(state);
  }

  protected override receiveControl(payload: Uint8Array): void {
    this.read(payload);
    this.announce();
  }

  protected receiveState(): void {
    throw unexpected(MessageType.state);
  }

  protected closed(): void {
    this.deadlineMs = null;
  }

  /** No input batch is coming that it could share a frame with. */
  private async requestAtOnce(name: string, ask: AnyValues): Promise<void> {
    const reply = this.request(name, ask);
    this.session.dialer.connection?.channel.flush();
    await reply;
  }

  private read(payload: Uint8Array): void {
    const message = decode(this.schema.state, payload) as TableMessage;
    checkTable(message);
    const { stamp, timeLeftMs, ...table } = message;
    this.stamp = stamp;
    this.table = table as TurnTable<TurnGame>;
    this.deadlineMs = timeLeftMs === null ? null : this.session.clock.now() + timeLeftMs - this.linkStats.roundTripMs;
  }

  private announce(): void {
    this.session.happenings.emit('table', this.table);
  }
}

/** The wire would clamp such a value, and so play another action than the one that was meant. */
function checkFields(type: string, declared: Fields, given: AnyValues): void {
  for (const [name, field] of Object.entries(declared)) {
    if (holds(field, given[name])) continue;
    throw new RangeError(`The action "${type}" cannot have ${String(given[name])} as its \`${name}\`.`);
  }
}

/** Joins a turn-based room, and keeps reconnecting to it. Listen for `table`. */
export function joinTurnRoom<G extends TurnGame>(game: G, options: TurnJoinOptions<G>): TurnClient<G> {
  return new TurnRoomClient(game, options as TurnJoinOptions<TurnGame>) as unknown as TurnClient<G>;
}
