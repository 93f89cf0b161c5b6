/**
 * Steps back through edits, newest first. A change is taken back only while its object is still as that change left it,
 * so taking back some edits never reverts a later one by somebody else.
 */
import type { Changes } from '../protocol/edit.ts';
import { type Spawn, sameObject, sameSpawn, type WorldObject } from '../protocol/world-object.ts';
import type { Layout } from './layout.ts';
import { checkObject } from './object-rules.ts';
import type { Plan } from './plan-edit.ts';

export class Rewind {
  private readonly layout: Layout;
  private readonly wanted = new Map<string, WorldObject | null>();
  private readonly skipped = new Set<string>();
  private spawn: Spawn;
  private skippedSpawn = false;

  constructor(layout: Layout) {
    this.layout = layout;
    this.spawn = layout.spawn;
  }

  takeBack({ objects, spawn }: Changes): void {
    for (const { id, before, after } of objects) {
      const current = (this.wanted.has(id) ? this.wanted : this.layout.objects).get(id) ?? null;
      if (sameObject(current, after)) this.wanted.set(id, before);
      else this.skipped.add(id);
    }
    if (!spawn) return;
    if (sameSpawn(this.spawn, spawn.after)) this.spawn = spawn.before;
    else this.skippedSpawn = true;
  }

  /** Its upload may be gone, and history that was imported without an upload could not be checked against it. */
  private canStand(object: WorldObject): boolean {
    try {
      checkObject(object, this.layout.assets);
      return true;
    } catch {
      return false;
    }
  }

  plan(): Plan {
    const { layout, spawn } = this;
    const all = layout.changesTo(this.wanted);
    const possible = all.filter(({ after }) => !after || this.canStand(after));
    return {
      changes: {
        objects: possible,
        spawn: sameSpawn(spawn, layout.spawn) ? null : { before: layout.spawn, after: spawn },
      },
      objects: possible.flatMap(({ after }) => after ?? []),
      skipped: this.skipped.size + Number(this.skippedSpawn) + all.length - possible.length,
    };
  }
}
