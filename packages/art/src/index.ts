import { astronaut } from './avatars/astronaut.ts';
import { type Avatar, avatarGlb } from './avatars/avatar.ts';
import { fox } from './avatars/fox.ts';
import { frog } from './avatars/frog.ts';
import { pilot } from './avatars/pilot.ts';
import { robot } from './avatars/robot.ts';
import { wizard } from './avatars/wizard.ts';
import { KIT_SHAPES, kitGlb } from './kit.ts';

const AVATAR_DESIGNS: Record<string, () => Avatar> = { pilot, fox, robot, frog, astronaut, wizard };

/** Generates every model in the catalog, keyed `avatars/<id>.glb` or `kit/<id>.glb`. Each call gives the same bytes. */
export async function buildModels(): Promise<Map<string, Uint8Array>> {
  const models = new Map<string, Uint8Array>();
  for (const [id, design] of Object.entries(AVATAR_DESIGNS)) {
    models.set(`avatars/${id}.glb`, await avatarGlb(id, design()));
  }
  for (const [id, shape] of Object.entries(KIT_SHAPES)) {
    models.set(`kit/${id}.glb`, await kitGlb(id, shape()));
  }
  return models;
}
