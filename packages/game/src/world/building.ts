/** Joins a room to its site: players' edits go to the site, and whatever the site commits comes back into the room. */
import type { Cancel, Player, Room, RoomRules } from '@wingyard/net';
import { type EditResult, MAX_EDIT_OBJECTS, type ObjectChange } from '../protocol/edit.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import type { Caller } from '../site/access.ts';
import type { Layout } from '../site/layout.ts';
import { parseJson } from '../site/parse.ts';
import type { Site } from '../site/site.ts';
import { callerOf } from './identity.ts';
import type { Pads } from './pads.ts';
import type { Props } from './props.ts';
import { released } from './release.ts';
import type { Scenery } from './scenery.ts';

type Requests = NonNullable<RoomRules<Sandbox>['requests']>;

export function buildingHandlers({ edits, permissions }: Site): Pick<Requests, 'edit' | 'undo' | 'resetProps'> {
  /** An edit checks again in its turn. This keeps visitors from taking up the queue. */
  async function builder(player: Player<Sandbox>, ask: { key: string; requestId: string }): Promise<Caller> {
    const caller = { ...callerOf(player, ask.key), requestId: ask.requestId };
    await permissions.require('builder', caller);
    return caller;
  }
  return {
    edit: async (player, ask) =>
      receiptOf(await edits.apply(await builder(player, ask), parseJson('The edit', ask.json))),
    undo: async (player, ask) => receiptOf(await edits.undo(await builder(player, ask), ask.edit)),
    async resetProps(player, { key }) {
      await edits.resetProps(callerOf(player, key));
      return {};
    },
  };
}

function receiptOf({ edit, objects, skipped }: EditResult) {
  return { edit, skipped, ids: objects.slice(0, MAX_EDIT_OBJECTS).map(({ id }) => id) };
}

interface Shown {
  readonly scenery: Scenery;
  readonly pads: Pads;
  readonly props: Props;
}

/** Puts the layout's objects in the room, and keeps all of it current until cancelled. */
export function followLayout(layout: Layout, room: Room<Sandbox>, { scenery, pads, props }: Shown): Cancel {
  function show({ id, after }: Pick<ObjectChange, 'id' | 'after'>): void {
    scenery.showObject(id, after);
    pads.follow(id, after);
    props.forget(id);
  }

  function releaseWalkers({ before, after }: ObjectChange): void {
    const upload = after && layout.assets.get(after.asset);
    if (!after || after.collision || upload?.kind !== 'scenery') return;
    for (const player of room.players.values()) {
      const walker = !player.state.seat && released(player.state.walker, { upload, before, after }, scenery.collision);
      if (walker) player.state = { ...player.state, walker };
    }
  }

  for (const [id, after] of layout.objects) show({ id, after });
  return layout.watch({
    edited({ objects, spawn }) {
      // Removals go first, so that a restore of a full world never needs more bodies than it ends with.
      for (const change of objects) if (!change.after) show(change);
      // Pads that move together must not find each other's old vehicles in the way.
      for (const { id } of objects) pads.follow(id, null);
      for (const change of objects) if (change.after) show(change);
      for (const change of objects) releaseWalkers(change);
      if (spawn) scenery.showSpawn();
    },
    propsReset: () => props.reset(),
    assetChanged: (id, asset) => scenery.showAsset(id, asset),
    settingsChanged: () => scenery.showSettings(),
  });
}
