import type Jolt from 'jolt-physics/wasm';
import { length2 } from '../math/scalar.ts';
import { cos } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { CHARACTER, type CharacterMove, type CharacterResult, type Footing } from './collision.ts';
import type { Arena } from './jolt.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import type { Probes } from './probes.ts';
import type { Filters, Space } from './space.ts';

/** The gap that Jolt keeps round the capsule. It lifts the capsule by as much, so the feet still meet the ground. */
const PADDING_M = 0.02;
const CENTRE_HEIGHT_M = CHARACTER.heightM / 2;
const STEP_DOWN_M = 0.5;
/** From the capsule's centre to the furthest thing that a step up or down can touch. */
const REACH_M = CENTRE_HEIGHT_M + STEP_DOWN_M + 0.3;
const EMBEDDED_DEPTH_M = 0.08;
const MIN_GROUND_LEVELNESS = cos(CHARACTER.maxSlopeRad);
/** Anything steeper is a wall, which a walker falls past. */
const MIN_SLOPE_LEVELNESS = 0.2;

/** One Jolt character that serves every walker. It is set up afresh for each move, and so carries nothing over. */
export class Character {
  readonly #arena: Arena;
  readonly #neighbourhood: Neighbourhood;
  readonly #probes: Probes;
  readonly #capsule: Jolt.Shape;
  readonly #character: Jolt.CharacterVirtual;
  readonly #context: [...Filters, Jolt.TempAllocator];
  readonly #walking: Jolt.ExtendedUpdateSettings;
  readonly #flying: Jolt.ExtendedUpdateSettings;
  readonly #position: Jolt.RVec3;
  readonly #velocity: Jolt.Vec3;
  readonly #down: Jolt.Vec3;

  constructor(arena: Arena, space: Space, neighbourhood: Neighbourhood, probes: Probes) {
    const { radiusM, stepHeightM } = CHARACTER;
    this.#arena = arena;
    this.#neighbourhood = neighbourhood;
    this.#probes = probes;
    this.#capsule = arena.hold(new arena.jolt.CapsuleShape(CENTRE_HEIGHT_M - radiusM, radiusM));
    this.#character = createCharacter(arena, space, this.#capsule);
    this.#context = [...space.nearby, space.allocator];
    this.#walking = createUpdateSettings(arena, stepHeightM);
    this.#flying = createUpdateSettings(arena, 0);
    this.#position = arena.point();
    this.#velocity = arena.vector();
    this.#down = arena.vector(0, -STEP_DOWN_M, 0);
  }

  move({ position, velocity, seconds, hugGround }: CharacterMove): CharacterResult {
    const character = this.#character;
    const distanceM = length2(length2(velocity[0], velocity[2]), velocity[1]) * seconds;
    this.#neighbourhood.gather(centreOf(position), REACH_M + distanceM);

    // In any other order, contacts from the last move would leak into this one.
    this.#velocity.Set(...velocity);
    character.SetLinearVelocity(this.#velocity);
    this.#position.Set(...position);
    character.SetPosition(this.#position);
    character.RefreshContacts(...this.#context);

    if (distanceM === 0 && this.#footing(position) === 'ground' && this.#penetrationM() < PADDING_M) {
      return { position: [...position], footing: 'ground', embedded: false };
    }

    character.ExtendedUpdate(seconds, this.#down, hugGround ? this.#walking : this.#flying, ...this.#context);
    if (hugGround && !character.IsSupported()) character.StickToFloor(this.#down, ...this.#context);

    const end = character.GetPosition();
    const feet: Vec3 = [end.GetX(), end.GetY(), end.GetZ()];
    return { position: feet, footing: this.#footing(feet), embedded: this.#penetrationM() > EMBEDDED_DEPTH_M };
  }

  fits(position: Readonly<Vec3>): boolean {
    return !this.#probes.overlaps(this.#capsule, centreOf(position));
  }

  #footing(feet: Readonly<Vec3>): Footing {
    const { jolt } = this.#arena;
    const state = this.#character.GetGroundState();
    if (state === jolt.EGroundState_OnGround) return 'ground';
    if (state !== jolt.EGroundState_OnSteepGround) return 'air';
    // The round foot meets the edge of a step at a steep angle, though level ground is just below.
    const ankle: Vec3 = [feet[0], feet[1] + CHARACTER.radiusM, feet[2]];
    const levelness = this.#probes.levelnessBelow(ankle, CHARACTER.radiusM + CHARACTER.stepHeightM);
    if (levelness >= MIN_GROUND_LEVELNESS) return 'ground';
    return this.#character.GetGroundNormal().GetY() >= MIN_SLOPE_LEVELNESS ? 'steep' : 'air';
  }

  #penetrationM(): number {
    const contacts = this.#character.GetActiveContacts();
    let deepest = 0;
    for (let index = contacts.size() - 1; index >= 0; index--) {
      deepest = Math.max(deepest, -contacts.at(index).mDistance);
    }
    return deepest;
  }
}

function centreOf([x, y, z]: Readonly<Vec3>): Vec3 {
  return [x, y + CENTRE_HEIGHT_M + PADDING_M, z];
}

function createCharacter(arena: Arena, space: Space, capsule: Jolt.Shape): Jolt.CharacterVirtual {
  const { jolt } = arena;
  return arena.briefly((scratch) => {
    const settings = scratch.own(new jolt.CharacterVirtualSettings());
    settings.mShape = capsule;
    settings.mShapeOffset = scratch.vector(0, CENTRE_HEIGHT_M, 0);
    settings.mCharacterPadding = PADDING_M;
    settings.mMaxSlopeAngle = CHARACTER.maxSlopeRad;
    settings.mBackFaceMode = jolt.EBackFaceMode_CollideWithBackFaces;
    // A replay must not push anything a second time.
    settings.mMaxStrength = 0;
    // Only the round foot can stand on something.
    settings.mSupportingVolume = scratch.own(new jolt.Plane(scratch.vector(0, 1, 0), -CHARACTER.radiusM));
    const upright = jolt.Quat.prototype.sIdentity();
    return arena.own(new jolt.CharacterVirtual(settings, scratch.point(), upright, space.system));
  });
}

function createUpdateSettings(arena: Arena, stepUpM: number): Jolt.ExtendedUpdateSettings {
  const settings = arena.own(new arena.jolt.ExtendedUpdateSettings());
  settings.mWalkStairsStepUp = arena.vector(0, stepUpM, 0);
  // Jolt's own sticking gives up whenever the move rose, as it does over a crest, so `move` sticks instead.
  settings.mStickToFloorStepDown = arena.vector();
  return settings;
}
