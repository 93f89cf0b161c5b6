/** A flat world with builders. */
import { OWNER_KEY } from './world.fixture.ts';
import { GROUND, yardScene } from './yard.fixture.ts';

export const OWNER = { key: OWNER_KEY };

export const at = (x, z) => [x, GROUND, z];
export const byId = (objects) => Object.fromEntries([...objects].map((object) => [object.id, object]));

export async function workshopScene({ objects = [], ...options } = {}) {
  const scene = await yardScene(objects, options);
  const site = (task) => scene.worlds.use('main', task);
  return Object.assign(scene, {
    site,
    stored: async () => byId((await scene.store.loadWorld('main')).objects),
    seenBy: (player) => byId(player.view.objects.values()),
    edit: (player, edit) => scene.settle(player.view.edit(edit)),
    upload: (model, choices = {}) => site(({ uploads }) => uploads.add(OWNER, model, choices)),

    async builder(name, more = {}) {
      const link = await site(({ permissions }) => permissions.addLink(OWNER, `For ${name}`));
      return Object.assign(await scene.enter(name, { key: link.key, ...more }), { link });
    },

    /** Gives the new object's id. */
    async put(player, object) {
      return (await scene.edit(player, { place: [object] })).ids[0];
    },
  });
}
