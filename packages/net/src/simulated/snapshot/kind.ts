/** A kind of entity, sorted for coding: which fields are motion and which are sent on change, at each rate. */
import type { EntityKind } from '../../game.ts';
import type { Member, Schema } from '../../schema.ts';
import type { Field, Motion } from '../../wire/field.ts';
import type { Lane } from '../../wire/lane.ts';

export interface Layout {
  readonly lanes: readonly Lane[];
  /** Scratch space for one level of each lane. */
  readonly levels: Int32Array;
  readonly moving: readonly { key: string; motion: Motion<unknown>; at: number }[];
  readonly stepped: readonly { key: string; field: Field<unknown> }[];
  /** Near-only fields, in the far layout. */
  readonly absent: readonly { key: string; field: Field<unknown> }[];
}

export interface Kind extends Member {
  readonly near: Layout;
  readonly far: Layout;
  readonly viewRadius: number;
  readonly fullRateRadius: number;
  /** True when some viewers get it at the far rate. */
  readonly hasFarTier: boolean;
}

/** What can happen to an entity that a viewer already holds, apart from its usual update. */
export const Exception = { leave: 0, wake: 1, changeTier: 2 } as const;
export const EXCEPTION_BITS = 2;

/** Far updates are staggered by id, so that frames are of even size. */
export function sendsSinceFarUpdate(send: number, id: number, farEvery: number): number {
  return (send + id) % farEvery;
}

function layOut(declared: EntityKind, isFar: boolean): Layout {
  const lanes: Lane[] = [];
  const layout = { lanes, moving: [], stepped: [], absent: [] } as {
    [K in Exclude<keyof Layout, 'levels'>]: Layout[K][number][];
  };
  for (const [key, field] of Object.entries(declared.fields)) {
    if (isFar && field.nearOnly) {
      layout.absent.push({ key, field });
    } else if (field.motion) {
      layout.moving.push({ key, motion: field.motion, at: lanes.length });
      lanes.push(...field.motion.lanes);
    } else {
      layout.stepped.push({ key, field });
    }
  }
  return { ...layout, levels: new Int32Array(lanes.length) };
}

export function kindsOf(schema: Schema): Kind[] {
  return schema.entities.all.map((member) => {
    const declared = schema.game.entities[member.name] as EntityKind;
    const { viewRadius = Number.POSITIVE_INFINITY, fullRateRadius = Number.POSITIVE_INFINITY } = declared;
    if (!(viewRadius > 0 && fullRateRadius >= 0))
      throw new RangeError(`The radii of "${member.name}" must be positive.`);
    const hasRadius = Number.isFinite(viewRadius) || Number.isFinite(fullRateRadius);
    if (hasRadius && !Array.isArray(declared.fields.position?.initial)) {
      throw new RangeError(`The entity "${member.name}" has a radius, so it needs a vector field named position.`);
    }
    const layouts = { near: layOut(declared, false), far: layOut(declared, true) };
    return { ...member, ...layouts, viewRadius, fullRateRadius, hasFarTier: fullRateRadius < viewRadius };
  });
}
