/** The JSON that changes a world, from its text to the store. */
import { fieldsOf, parse, parseAssetChoices, parseJson, passwordIn, SCHEMAS } from '@wingyard/game';
import { VirtualClock } from '@wingyard/net/testing';
import { parsePassword } from '../../../packages/game/src/site/parse.ts';
import { isDenial } from '../denial.ts';
import { JsonMutator } from '../mutate/json.ts';
import { FURNISHING, OWNER, sampleWorld } from '../samples/world.ts';
import { type Target, verdictOf } from '../target.ts';

export const edit: Target = {
  async open({ random }) {
    const { site, ids } = await sampleWorld({ clock: new VirtualClock(), random });
    const mutator = new JsonMutator([
      ...FURNISHING.place.map((object) => ({ place: [{ id: 'ignored', ...object }] })),
      ...ids.map((id) => ({ update: [{ id, position: [1, 2, 3], scale: [1, 1, 1], tint: null }] })),
      { remove: ids.slice(-1), spawn: { position: [1, 2, 3], yaw: 1 } },
      { spawn: { position: [1, 2, 3], yaw: 1 } },
    ]);
    const apply = (text: string) => site.edits.apply({ ...OWNER, requestId: 'one' }, parseJson('The edit', text));
    return { feed: (dice) => verdictOf(() => apply(mutator.next(dice)), isDenial) };
  },
};

function body(seed: unknown, read: (given: unknown) => unknown) {
  return { mutator: new JsonMutator([seed]), read };
}

const BODIES = [
  body({ everyoneBuilds: true, chat: 'free', phrases: ['Hi', 'Follow me'], voice: false }, (given) =>
    parse('The settings', SCHEMAS.settings, given),
  ),
  body({ name: 'Tent', kind: 'scenery', facing: '+z' }, parseAssetChoices),
  body({ name: 'café-2' }, (given) => parse('The name', SCHEMAS.worldName, fieldsOf(given, ['name']).name)),
  body({ label: 'Class 5' }, (given) => parse('The label', SCHEMAS.label, fieldsOf(given, ['label']).label)),
  body({ password: 'open sesame' }, (given) => parsePassword(passwordIn(given))),
];

/** With the other small bodies: an asset's choices, a world's name, a link's label and a password. */
export const settings: Target = {
  open: () => ({
    feed(dice) {
      const { mutator, read } = dice.pick(BODIES);
      return verdictOf(() => read(parseJson('The body', mutator.next(dice))), isDenial);
    },
  }),
};
