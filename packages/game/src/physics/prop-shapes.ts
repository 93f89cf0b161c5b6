import type Jolt from 'jolt-physics/wasm';
import { PIECES } from '../kit/pieces.ts';
import { PROP_KINDS, type PropKind } from '../kit/prop-kinds.ts';
import { cos, sin, TAU } from '../math/trig.ts';
import { offset, type Vec3 } from '../math/vector.ts';
import { MATERIALS, type PropObject } from '../props/prop-rules.ts';
import type { Arena } from './jolt.ts';
import { createHullShape } from './shapes.ts';

const EDGE_RADIUS_M = 0.02;
const BARREL_RADIUS_M = 0.4;
const CONE = Object.freeze({ radiusM: 0.25, heightM: 0.7, sides: 8 });

/** The shapes of props, each round its middle. A ball or barrel is truly round unless it has been squashed. */
export class PropShapes {
  readonly #round: Partial<Record<PropKind, Jolt.Shape>>;
  readonly #faceted: Record<PropKind, Jolt.Shape>;

  constructor(arena: Arena) {
    const { jolt } = arena;
    const hulls = PROP_KINDS.map((kind) => [kind, createHullShape(arena, cornersOf(kind))]);
    const crate = arena.hold(new jolt.BoxShape(arena.vector(0.5, 0.5, 0.5), EDGE_RADIUS_M));
    this.#faceted = { ...Object.fromEntries(hulls), crate };
    this.#round = {
      ball: arena.hold(new jolt.SphereShape(0.5)),
      barrel: arena.hold(new jolt.CylinderShape(0.5, BARREL_RADIUS_M, EDGE_RADIUS_M)),
    };
  }

  /** It lasts as long as `memory`. */
  create(memory: Arena, { asset, scale }: PropObject): Jolt.Shape {
    const isRound = scale[0] === scale[2] && (asset === 'barrel' || scale[0] === scale[1]);
    const shape = (isRound && this.#round[asset]) || this.#faceted[asset];
    return memory.briefly((scratch) => memory.hold(new memory.jolt.ScaledShape(shape, scratch.vector(...scale))));
  }
}

function cornersOf(kind: PropKind): Vec3[] {
  const corners = kind === 'cone' ? coneCorners() : PIECES[kind].hulls.flat();
  return corners.map((corner) => offset(corner, [0, -MATERIALS[kind].centreM, 0]));
}

function coneCorners(): Vec3[] {
  const angles = Array.from({ length: CONE.sides }, (_, side) => (TAU * side) / CONE.sides);
  const rim = angles.map((angle): Vec3 => [CONE.radiusM * cos(angle), 0, CONE.radiusM * sin(angle)]);
  return [...rim, [0, CONE.heightM, 0]];
}
