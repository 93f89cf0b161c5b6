/** The changes of owner that nobody asks for: takeovers, and passing an entity to a player who is much nearer. */
import { distanceBetween } from '../place.ts';
import type { OwnedSettings } from '../settings.ts';
import type { Member, Table, TableEntity } from './table.ts';

/** A player who has been silent for this many keep-alives may be gone, though it is too soon to take over. */
const PROMPT_WITHIN_IDLE_SENDS = 1.5;

export class Handover {
  private readonly table: Table;
  private readonly members: ReadonlyMap<number, Member>;
  private readonly settings: OwnedSettings;

  constructor(table: Table, members: ReadonlyMap<number, Member>, settings: OwnedSettings) {
    this.table = table;
    this.members = members;
    this.settings = settings;
  }

  /** Finds an owner for each entity that has none who is active. Someone who is away is better than nobody. */
  takeOver(entities: Iterable<TableEntity> = this.table.byId.values()): void {
    const everyone = [...this.members.values()];
    const active = new Set(everyone.filter((member) => member.isActive));
    const lastResort = everyone.find((member) => member.status === 'online') ?? everyone[0] ?? null;
    for (const entity of entities) {
      const { owner } = entity;
      if (owner && active.has(owner)) continue;
      const stays = owner !== null && this.members.has(owner.id);
      if (entity.isCharacter) {
        if (!stays) entity.remove();
        continue;
      }
      const heir = nearest(active, entity) ?? (stays ? owner : lastResort);
      if (heir !== owner) this.table.takeOver(entity, heir);
    }
  }

  /** A dropped player controls nothing but their frozen character, even when nobody can take over. */
  dispossess(member: Member): void {
    for (const entity of this.table.byId.values()) {
      if (entity.possessor === member && !entity.isCharacter) this.table.grant(entity, member);
    }
  }

  passToNearer(): void {
    const { cooldownMs, nearerShare, nearerBy } = this.settings;
    const prompt = [...this.members.values()].filter((member) => this.isPrompt(member));
    const cooledAtMs = this.table.nowMs - cooldownMs;
    for (const entity of this.table.byId.values()) {
      if (entity.possessor || Math.max(entity.grantedAtMs, entity.touchedAtMs) > cooledAtMs) continue;
      const rival = nearest(prompt, entity);
      if (!rival || !entity.owner) continue;
      const distance = distanceBetween(rival.place, entity.place);
      const ownerDistance = distanceBetween(entity.owner.place, entity.place);
      if (distance < ownerDistance * nearerShare && distance < ownerDistance - nearerBy)
        this.table.grant(entity, rival);
    }
  }

  /** One who is silent or reads slowly would hear of a grant late, and meanwhile nobody would simulate the entity. */
  private isPrompt(member: Member): boolean {
    const mostSilentMs = (PROMPT_WITHIN_IDLE_SENDS * 1000) / this.settings.idleHz;
    return member.isActive && member.silentMs < mostSilentMs && !member.session.isBehind;
  }
}

/** The first of them, when no distance is known. */
function nearest(members: Iterable<Member>, entity: TableEntity): Member | null {
  let best: Member | null = null;
  let bestDistance = Number.POSITIVE_INFINITY;
  for (const member of members) {
    const distance = distanceBetween(member.place, entity.place);
    if (best && distance >= bestDistance) continue;
    best = member;
    bestDistance = distance;
  }
  return best;
}
