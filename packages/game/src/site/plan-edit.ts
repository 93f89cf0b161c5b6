/** Works out what an edit would change. Nothing is changed here. */
import type { Random } from '@wingyard/net';
import type { Changes, Edit, ObjectPatch } from '../protocol/edit.ts';
import { sameSpawn, type WorldObject } from '../protocol/world-object.ts';
import { Denial, quote } from './denial.ts';
import type { Layout } from './layout.ts';
import { checkObject, checkSpawn, completeObject } from './object-rules.ts';
import { randomId } from './site-context.ts';

export interface Plan {
  changes: Changes;
  /** As in `EditResult`. */
  objects: WorldObject[];
  skipped: number;
}

export function planEdit({ place = [], update = [], remove = [], spawn }: Edit, layout: Layout, random: Random): Plan {
  const objects = [
    ...place.map((given) => completeObject(randomId(random), given, layout.assets)),
    ...update.map((patch) => patched(patch, layout)),
  ];
  for (const object of objects) checkObject(object, layout.assets);
  if (spawn) checkSpawn(spawn, layout.terrain);

  const wanted = new Map<string, WorldObject | null>(objects.map((object) => [object.id, object]));
  for (const id of remove) wanted.set(existing(id, layout).id, null);
  if (wanted.size < objects.length + remove.length)
    throw new Denial('invalid', 'An edit may name an object only once.');

  const spawnChange = spawn && !sameSpawn(spawn, layout.spawn) ? { before: layout.spawn, after: spawn } : null;
  return { changes: { objects: layout.changesTo(wanted), spawn: spawnChange }, objects, skipped: 0 };
}

function patched(patch: ObjectPatch, layout: Layout): WorldObject {
  return completeObject(patch.id, { ...existing(patch.id, layout), ...patch }, layout.assets);
}

function existing(id: string, layout: Layout): WorldObject {
  const object = layout.objects.get(id);
  if (!object) throw new Denial('missing', `There is no object ${quote(id)} in this world. It may have been deleted.`);
  return object;
}
