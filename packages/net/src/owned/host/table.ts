/** Who owns and possesses what. Every change goes through here, and is noted for the next news. */
import type { RoomBase } from '../../lobby/room-type.ts';
import { SessionPlayer } from '../../lobby/session-player.ts';
import type { Session } from '../../session/session.ts';
import type { ExactState, KeptState, Origin, Presence, Row } from '../control.ts';
import { decodeOrigin } from '../origin.ts';
import { type Place, placeIn } from '../place.ts';
import type { OwnedEntity, OwnedPlayer } from './room-api.ts';

const NEVER = Number.NEGATIVE_INFINITY;

export class Member extends SessionPlayer implements OwnedPlayer {
  character: TableEntity | null = null;
  /** What they last got possession of. They may have lost it since. */
  ride: TableEntity | null = null;
  isHidden = false;
  heardAtMs = NEVER;
  /** How many of their spawns exist. */
  spawns = 0;
  private readonly takeoverAfterMs: number;

  constructor(room: RoomBase, session: Session, takeoverAfterMs: number) {
    super(room, session);
    this.takeoverAfterMs = takeoverAfterMs;
  }

  get isActive(): boolean {
    return this.status === 'online' && !this.isHidden && this.silentMs < this.takeoverAfterMs;
  }

  get silentMs(): number {
    return this.room.clock.now() - this.heardAtMs;
  }

  get presence(): Presence {
    if (this.status === 'dropped') return 'dropped';
    return this.isActive ? 'active' : 'away';
  }

  get place(): Place | null {
    return (this.ride?.possessor === this ? this.ride.place : null) ?? this.character?.place ?? null;
  }
}

export class TableEntity implements OwnedEntity {
  readonly number: number;
  readonly id: string;
  readonly origin: Origin | null;
  kind: string | null = null;
  isCharacter = false;
  spawner: Member | null = null;
  owner: Member | null = null;
  possessor: Member | null = null;
  epoch = 0;
  /** When it last changed hands, and when a player last hit or held it. */
  grantedAtMs = NEVER;
  touchedAtMs = NEVER;
  state: unknown = null;
  place: Place | null = null;
  latest: (KeptState & { epoch: number; input: Uint8Array | null }) | null = null;
  full: KeptState | null = null;
  private readonly table: Table;

  constructor(table: Table, number: number, id: string, origin: Origin | null) {
    this.table = table;
    this.number = number;
    this.id = id;
    this.origin = origin;
  }

  get exact(): ExactState {
    return { number: this.number, full: this.full, latest: this.latest };
  }

  /** For a full state that its owner has just sent. The newest state goes in frames, which a slow reader can skip. */
  get fullOnly(): ExactState {
    return { number: this.number, full: this.full, latest: null };
  }

  row(isTakeover: boolean): Row {
    const { number, id, origin, isCharacter, epoch } = this;
    const holders = { owner: this.owner?.id ?? null, possessor: this.possessor?.id ?? null };
    return { number, id, origin, isCharacter, epoch, ...holders, isTakeover };
  }

  remove(): void {
    this.table.remove(this);
  }
}

export class Table {
  readonly byId = new Map<string, TableEntity>();
  readonly byNumber = new Map<number, TableEntity>();
  private readonly base: RoomBase;
  private readonly openedAtMs: number;
  private nextNumber = 0;
  private characters = 0;
  private readonly changed = new Set<TableEntity>();
  private readonly takenOver = new Set<TableEntity>();
  private readonly snapped = new Set<TableEntity>();
  private removed: number[] = [];

  constructor(base: RoomBase) {
    this.base = base;
    this.openedAtMs = base.clock.now();
  }

  /** The room's clock, which every time on the wire is on. */
  get nowMs(): number {
    return this.base.clock.now() - this.openedAtMs;
  }

  /** What counts toward `maxEntities`. Characters do not, so that spawns cannot keep a player out. */
  get load(): number {
    return this.byId.size - this.characters;
  }

  add(id: string | null, origin: Origin | null, spawner: Member | null = null): TableEntity {
    const number = this.nextNumber++;
    const entity = new TableEntity(this, number, id ?? `#${number}`, origin);
    if (origin) {
      const { kind, data } = decodeOrigin(this.base.schema, origin);
      entity.kind = kind;
      entity.place = placeIn(data);
    }
    entity.spawner = spawner;
    if (spawner) spawner.spawns++;
    this.byId.set(entity.id, entity);
    this.byNumber.set(number, entity);
    this.changed.add(entity);
    return entity;
  }

  addCharacter(member: Member, origin: Origin): TableEntity {
    member.character?.remove();
    const entity = this.add(null, origin);
    entity.isCharacter = true;
    member.character = entity;
    this.characters++;
    this.grant(entity, member, member);
    return entity;
  }

  remove(entity: TableEntity): void {
    if (!this.byNumber.delete(entity.number)) return;
    this.byId.delete(entity.id);
    if (entity.spawner) entity.spawner.spawns--;
    if (entity.isCharacter) this.characters--;
    if (entity.owner?.character === entity) entity.owner.character = null;
    entity.possessor = null;
    for (const noted of [this.changed, this.takenOver, this.snapped]) noted.delete(entity);
    this.removed.push(entity.number);
  }

  grant(entity: TableEntity, owner: Member | null, possessor: Member | null = null): void {
    entity.owner = owner;
    entity.possessor = possessor;
    entity.epoch++;
    entity.grantedAtMs = this.nowMs;
    if (possessor && !entity.isCharacter) possessor.ride = entity;
    this.changed.add(entity);
  }

  takeOver(entity: TableEntity, heir: Member | null): void {
    this.grant(entity, heir);
    entity.touchedAtMs = NEVER;
    this.takenOver.add(entity);
    this.snapAll(entity);
  }

  /** Sends everyone its exact state. */
  snapAll(entity: TableEntity): void {
    this.snapped.add(entity);
  }

  everything(): { rows: Row[]; exacts: ExactState[] } {
    const entities = [...this.byId.values()];
    return { rows: entities.map((entity) => entity.row(false)), exacts: entities.map((entity) => entity.exact) };
  }

  takeChanges(): { removed: number[]; rows: Row[]; exacts: ExactState[] } {
    const { removed } = this;
    const rows = [...this.changed].map((entity) => entity.row(this.takenOver.has(entity)));
    const exacts = [...this.snapped].map((entity) => (this.takenOver.has(entity) ? entity.exact : entity.fullOnly));
    this.removed = [];
    for (const noted of [this.changed, this.takenOver, this.snapped]) noted.clear();
    return { removed, rows, exacts };
  }
}
