/** Decides what clients ask for. Asks are taken one at a time, so of two for one car only the first can win. */
import type { Schema } from '../../schema.ts';
import { WireError } from '../../wire/bits.ts';
import type { Ask } from '../control.ts';
import { decodeOrigin } from '../origin.ts';
import type { OwnedSettings } from '../settings.ts';
import type { OwnedRoomRules } from './room-api.ts';
import type { Member, Table, TableEntity } from './table.ts';

export class Arbiter {
  private readonly table: Table;
  private readonly schema: Schema;
  private readonly rules: OwnedRoomRules;
  private readonly settings: OwnedSettings;

  constructor(table: Table, schema: Schema, rules: OwnedRoomRules, settings: OwnedSettings) {
    this.table = table;
    this.schema = schema;
    this.rules = rules;
    this.settings = settings;
  }

  /** Throws a WireError for an ask that no honest client makes. It calls no game code. */
  check(member: Member, { verb, id, origin }: Ask): void {
    if (verb !== 'spawn') return;
    if (!origin || !id.startsWith(`#${member.id}.`)) throw new WireError("a spawn has no kind, or another's id");
    decodeOrigin(this.schema, origin);
  }

  decide(member: Member, ask: Ask): boolean {
    if (ask.verb === 'spawn') return this.spawn(member, ask);
    const entity = this.table.byId.get(ask.id);
    if (!entity || entity.isCharacter) return false;
    return this[ask.verb](member, entity);
  }

  private claim(member: Member, entity: TableEntity): boolean {
    const { nowMs } = this.table;
    if (entity.owner !== member) {
      // Only another's hit protects it. Having been handed to someone who was merely near does not.
      const isCooling = nowMs - entity.touchedAtMs < this.settings.cooldownMs;
      if (entity.possessor || isCooling || !member.isActive) return false;
      this.table.grant(entity, member);
    }
    entity.touchedAtMs = nowMs;
    return true;
  }

  private possess(member: Member, entity: TableEntity): boolean {
    if (entity.possessor) return entity.possessor === member;
    if (!member.isActive || !(this.rules.allowPossess?.(member, entity) ?? true)) return false;
    // The rule may have removed it.
    if (!this.table.byNumber.has(entity.number)) return false;
    this.table.grant(entity, member, member);
    return true;
  }

  private release(member: Member, entity: TableEntity): boolean {
    if (entity.possessor !== member) return false;
    this.table.grant(entity, member);
    return true;
  }

  private remove(member: Member, entity: TableEntity): boolean {
    if (entity.owner !== member || !(this.rules.allowRemove?.(member, entity) ?? true)) return false;
    entity.remove();
    return true;
  }

  private spawn(member: Member, { id, origin }: Ask): boolean {
    const { table, settings } = this;
    const hasRoom = table.load < settings.maxEntities && member.spawns < settings.maxSpawnsPerPlayer;
    if (!origin || !hasRoom || table.byId.has(id)) return false;
    if (!(this.rules.allowSpawn?.(member, decodeOrigin(this.schema, origin)) ?? true)) return false;
    table.grant(table.add(id, origin, member), member);
    return true;
  }
}
