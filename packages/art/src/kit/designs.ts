import type { Designs } from './design.ts';
import { GARDEN } from './garden.ts';
import { GROUNDS } from './grounds.ts';
import { HOUSES } from './houses.ts';
import { NATURE } from './nature.ts';
import { OUTDOORS } from './outdoors.ts';
import { PITCH } from './pitch.ts';
import { PROPS } from './props.ts';
import { ROADS } from './roads.ts';
import { ROOFS } from './roofs.ts';
import { SHAPES } from './shapes.ts';
import { STUNTS } from './stunts.ts';
import { THINGS } from './things.ts';
import { TOWERS } from './towers.ts';
import { WALLS } from './walls.ts';
import { WILDS } from './wilds.ts';

/** Every building piece but the runway, which is a marking. */
export const KIT_DESIGNS: Designs = {
  ...SHAPES,
  ...WALLS,
  ...ROOFS,
  ...ROADS,
  ...NATURE,
  ...THINGS,
  ...OUTDOORS,
  ...HOUSES,
  ...TOWERS,
  ...WILDS,
  ...GROUNDS,
  ...GARDEN,
  ...STUNTS,
  ...PITCH,
  ...PROPS,
};
