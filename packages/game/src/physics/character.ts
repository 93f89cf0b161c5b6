import type Jolt from 'jolt-physics/wasm';
import { length2 } from '../math/scalar.ts';
import { cos } from '../math/trig.ts';
import { distanceBetween, type Vec3 } from '../math/vector.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { CHARACTER, type CharacterMove, type CharacterResult, type Footing } from './collision.ts';
import type { Arena } from './jolt.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import { moveOverOpenGround, PADDING_M } from './open-ground.ts';
import type { Probes } from './probes.ts';
import { RestingPlaces } from './resting-places.ts';
import type { Filters, Space } from './space.ts';

const CENTRE_HEIGHT_M = CHARACTER.heightM / 2;
const STEP_UP_M = CHARACTER.stepHeightM + PADDING_M;
const STEP_DOWN_M = 0.5;
/** From the capsule's centre to the furthest thing that a step up or down can touch. */
const REACH_M = CENTRE_HEIGHT_M + STEP_DOWN_M + 0.3;
/** The engine heeds what comes this near. */
const ELBOW_ROOM_M = 0.15;
/** A vehicle further than this from a standing capsule's centre changes neither its move, nor how that is worked out. */
const PEACE_M = 2.5;
/** A move that makes less progress than this may have met a step. */
const UNHINDERED_PROGRESS = 0.97;
const MIN_STEP_GAIN = 0.01;
const EMBEDDED_DEPTH_M = 0.08;
const MIN_GROUND_LEVELNESS = cos(CHARACTER.maxSlopeRad);
/** Anything steeper is a wall, which a walker falls past. */
const MIN_SLOPE_LEVELNESS = 0.2;

/** One Jolt character that serves every walker. It is set up afresh for each move, so no move depends on the one before. */
export class Character {
  readonly restingPlaces = new RestingPlaces();
  readonly #arena: Arena;
  readonly #terrain: Terrain;
  readonly #neighbourhood: Neighbourhood;
  readonly #probes: Probes;
  readonly #capsule: Jolt.Shape;
  readonly #character: Jolt.CharacterVirtual;
  readonly #context: [...Filters, Jolt.TempAllocator];
  readonly #settings: Jolt.ExtendedUpdateSettings;
  readonly #position: Jolt.RVec3;
  readonly #velocity: Jolt.Vec3;
  readonly #stepDown: Jolt.Vec3;
  readonly #stepUpAndDown: Jolt.Vec3;

  constructor(arena: Arena, space: Space, neighbourhood: Neighbourhood, probes: Probes, terrain: Terrain) {
    const { radiusM } = CHARACTER;
    this.#arena = arena;
    this.#terrain = terrain;
    this.#neighbourhood = neighbourhood;
    this.#probes = probes;
    this.#capsule = arena.hold(new arena.jolt.CapsuleShape(CENTRE_HEIGHT_M - radiusM, radiusM));
    this.#character = createCharacter(arena, space, this.#capsule);
    this.#context = [...space.nearby, space.allocator];
    this.#settings = createUpdateSettings(arena);
    this.#position = arena.point();
    this.#velocity = arena.vector();
    this.#stepDown = arena.vector(0, -STEP_DOWN_M, 0);
    this.#stepUpAndDown = arena.vector(0, -STEP_UP_M - STEP_DOWN_M, 0);
  }

  move(move: CharacterMove): CharacterResult {
    const { position, velocity } = move;
    const mayRest = move.hugGround && velocity[0] === 0 && velocity[1] === 0 && velocity[2] === 0;
    const footingY = mayRest ? this.knownFootingAt(position) : undefined;
    if (footingY !== undefined) return { position: [...position], footing: 'ground', footingY, embedded: false };
    const result = (this.#isAlone(move) && moveOverOpenGround(this.#terrain, move)) || this.#moveByEngine(move);
    const hasRested = mayRest && result.footing === 'ground' && distanceBetween(position, result.position) === 0;
    if (hasRested && this.#isLeftInPeace(position)) this.restingPlaces.add(position, result.footingY);
    return result;
  }

  /** Undefined unless a walker has been found to rest there, and nothing has changed or come near since. */
  knownFootingAt(position: Readonly<Vec3>): number | undefined {
    const footingY = this.restingPlaces.footingAt(position);
    return footingY !== undefined && this.#isLeftInPeace(position) ? footingY : undefined;
  }

  #isLeftInPeace(position: Readonly<Vec3>): boolean {
    return !this.#neighbourhood.isVehicleNear(centreOf(position), PEACE_M);
  }

  #isAlone({ position, velocity, seconds }: CharacterMove): boolean {
    const spareM = (Math.abs(velocity[0]) + Math.abs(velocity[1]) + Math.abs(velocity[2])) * seconds + ELBOW_ROOM_M;
    const lowY = position[1] - STEP_DOWN_M - spareM;
    const highY = position[1] + CHARACTER.heightM + spareM;
    return this.#neighbourhood.isVacant(position[0], position[2], CHARACTER.radiusM + spareM, lowY, highY);
  }

  #moveByEngine(move: CharacterMove): CharacterResult {
    const { position, velocity, seconds } = move;
    const distanceM = length2(length2(velocity[0], velocity[2]), velocity[1]) * seconds;
    this.#neighbourhood.gather(centreOf(position), REACH_M + 2 * distanceM);
    this.#place(position, velocity);

    const penetrationM = this.#penetrationM();
    if (penetrationM > EMBEDDED_DEPTH_M) return { ...this.#resultAt(position, 'air'), embedded: true };
    const resting = distanceM === 0 && penetrationM < PADDING_M && this.#footing(position) === 'ground';
    if (resting) return this.#resultAt(position, 'ground');

    if (move.hugGround) this.#followSlope(velocity);
    const plain = this.#advance(seconds, move.hugGround ? this.#stepDown : null);
    if (!move.climbSteps || progress(move, plain) >= UNHINDERED_PROGRESS) return plain;
    const stepped = this.#stepUp(move);
    return stepped && progress(move, stepped) > progress(move, plain) + MIN_STEP_GAIN ? stepped : plain;
  }

  fits(position: Readonly<Vec3>, exceptVehicle?: number): boolean {
    this.#neighbourhood.gather(centreOf(position), REACH_M, exceptVehicle);
    return !this.#probes.overlaps(this.#capsule, centreOf(position));
  }

  /** In any other order, contacts from the last move would leak into this one. */
  #place(position: Readonly<Vec3>, velocity: Readonly<Vec3>): void {
    this.#velocity.Set(velocity[0], velocity[1], velocity[2]);
    this.#character.SetLinearVelocity(this.#velocity);
    this.#position.Set(position[0], position[1], position[2]);
    this.#character.SetPosition(this.#position);
    this.#character.RefreshContacts(...this.#context);
  }

  /** Tilts the velocity into the ground's plane, so that a slope neither slows a walker nor bends their path. */
  #followSlope([x, y, z]: Readonly<Vec3>): void {
    if (this.#character.GetGroundState() !== this.#arena.jolt.EGroundState_OnGround) return;
    const normal = this.#character.GetGroundNormal();
    const [normalX, normalY, normalZ] = [normal.GetX(), normal.GetY(), normal.GetZ()];
    if (normalY < MIN_GROUND_LEVELNESS) return;
    const climb = -(x * normalX + z * normalZ) / normalY;
    this.#velocity.Set(x + y * normalX, climb + y * normalY, z + y * normalZ);
    this.#character.SetLinearVelocity(this.#velocity);
  }

  #advance(seconds: number, stepDown: Jolt.Vec3 | null): CharacterResult {
    const character = this.#character;
    character.ExtendedUpdate(seconds, this.#stepDown, this.#settings, ...this.#context);
    if (stepDown && !character.IsSupported()) character.StickToFloor(stepDown, ...this.#context);
    const end = character.GetPosition();
    const position: Vec3 = [end.GetX(), end.GetY(), end.GetZ()];
    return this.#resultAt(position, this.#footing(position));
  }

  #resultAt([x, y, z]: Readonly<Vec3>, footing: Footing): CharacterResult {
    const footingY = footing === 'air' ? y : this.#character.GetGroundPosition().GetY();
    return { position: [x, y, z], footing, footingY, embedded: false };
  }

  /**
   * Makes the move again, a step's height up, and comes down. Null unless that ends on ground within a step.
   * Jolt's own stair walking loses speed on each edge, which shows as a stutter.
   */
  #stepUp({ position, velocity, seconds }: CharacterMove): CharacterResult | null {
    const [x, y, z] = position;
    const headY = y + PADDING_M + CHARACTER.heightM - CHARACTER.radiusM;
    const wantedM = STEP_UP_M + PADDING_M;
    const headroom = this.#probes.sweepBall([x, headY, z], [x, headY + wantedM, z], CHARACTER.radiusM, 'nearby');
    this.#place([x, y + Math.max(0, headroom * wantedM - PADDING_M), z], [velocity[0], 0, velocity[2]]);
    const result = this.#advance(seconds, this.#stepUpAndDown);
    return result.footing === 'ground' && result.footingY - y <= STEP_UP_M ? result : null;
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

/** How much of the level part of a move was made, where 1 is all of it. */
function progress({ position, velocity: [x, , z], seconds }: CharacterMove, result: CharacterResult): number {
  if (x === 0 && z === 0) return 1;
  const along = (result.position[0] - position[0]) * x + (result.position[2] - position[2]) * z;
  return along / ((x * x + z * z) * seconds);
}

function centreOf(feet: Readonly<Vec3>): Vec3 {
  return [feet[0], feet[1] + CENTRE_HEIGHT_M + PADDING_M, feet[2]];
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

/** Turns off Jolt's stair walking, and its sticking, which gives up whenever the move rose, as over a crest. */
function createUpdateSettings(arena: Arena): Jolt.ExtendedUpdateSettings {
  const settings = arena.own(new arena.jolt.ExtendedUpdateSettings());
  settings.mWalkStairsStepUp = arena.vector();
  settings.mStickToFloorStepDown = arena.vector();
  return settings;
}
