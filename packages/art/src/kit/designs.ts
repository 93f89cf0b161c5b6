import type { Designs } from './design.ts';
import { NATURE } from './nature.ts';
import { ROADS } from './roads.ts';
import { ROOFS } from './roofs.ts';
import { SHAPES } from './shapes.ts';
import { THINGS } from './things.ts';
import { WALLS } from './walls.ts';

/** Every building piece but the runway, which is a marking. */
export const KIT_DESIGNS: Designs = { ...SHAPES, ...WALLS, ...ROOFS, ...ROADS, ...NATURE, ...THINGS };
