import { astronaut } from './avatars/astronaut.ts';
import { type Avatar, avatarGlb } from './avatars/avatar.ts';
import { fox } from './avatars/fox.ts';
import { frog } from './avatars/frog.ts';
import { pilot } from './avatars/pilot.ts';
import { robot } from './avatars/robot.ts';
import { wizard } from './avatars/wizard.ts';
import { kitGlb } from './kit/design.ts';
import { KIT_DESIGNS } from './kit/designs.ts';
import { MARKING_SHAPES, markingGlb } from './markings.ts';
import { car } from './vehicles/car.ts';
import { plane } from './vehicles/plane.ts';
import { type Vehicle, vehicleGlb } from './vehicles/vehicle.ts';

const AVATAR_DESIGNS: Record<string, () => Avatar> = { pilot, fox, robot, frog, astronaut, wizard };
const VEHICLE_DESIGNS: Record<string, () => Vehicle> = { car, plane };

/** Generates every model in the catalog, keyed by the path that it is served at. Each call gives the same bytes. */
export async function buildModels(): Promise<Map<string, Uint8Array>> {
  const models = new Map<string, Uint8Array>();
  for (const [id, design] of Object.entries(AVATAR_DESIGNS)) {
    models.set(`avatars/${id}.glb`, await avatarGlb(id, design()));
  }
  for (const [id, design] of Object.entries(KIT_DESIGNS)) {
    models.set(`kit/${id}.glb`, await kitGlb(id, design()));
  }
  for (const [id, shape] of Object.entries(MARKING_SHAPES)) {
    models.set(`kit/${id}.glb`, await markingGlb(id, shape()));
  }
  for (const [id, design] of Object.entries(VEHICLE_DESIGNS)) {
    models.set(`vehicles/${id}.glb`, await vehicleGlb(design()));
  }
  return models;
}
