export * from './archive/archive-format.ts';
export { startExport, type WriteFile } from './archive/start-export.ts';
export { generateEmptyIsland, generateIsland } from './island/island.ts';
export { COLLISION_MESH_LIMITS, decodeCollisionMesh, encodeCollisionMesh } from './kit/collision-mesh.ts';
export { defaultScale, fitModel, longestSide } from './kit/fit.ts';
export { padKind } from './kit/pad-kind.ts';
export { PIECES } from './kit/pieces.ts';
export { isPropKind, PROP_KINDS, type PropKind } from './kit/prop-kinds.ts';
export type { Vec3 } from './math/vector.ts';
export { ANIMATIONS, type Animation } from './movement/animation.ts';
export { type Autopilot, createDriver, createPilot } from './movement/autopilot.ts';
export { CAR_SPEED_M_S } from './movement/car.ts';
export { type Controls, MAX_STEER, NEUTRAL_CONTROLS } from './movement/controls.ts';
export { EMOTES, type Emote } from './movement/emotes.ts';
export { SEND_HZ, STEP_HZ } from './movement/grids.ts';
export { MAX_VEHICLE_SCALE, MIN_VEHICLE_SCALE, VEHICLE_BODIES, type VehicleKind } from './movement/vehicle-kinds.ts';
export { COLLISION_LIMITS } from './physics/collision.ts';
export { DEFAULT_MAX_AWAKE_PROPS, isProp, MOST_AWAKE_PROPS } from './props/prop-rules.ts';
export * from './protocol/asset.ts';
export * from './protocol/chat.ts';
export * from './protocol/edit.ts';
export { cleanLine, countCharacters, NAME_LIMIT } from './protocol/names.ts';
export * from './protocol/roles.ts';
export * from './protocol/sanction.ts';
export { type Sandbox, sandbox } from './protocol/sandbox.ts';
export { relayedFields, type SeenVehicle, vehicleFields } from './protocol/vehicle-fields.ts';
export { MAX_SPEAKERS_HEARD, VOICE_FRAME_MS, VOICE_RANGE_M, type VoiceFrame } from './protocol/voice.ts';
export * from './protocol/world-object.ts';
export * from './protocol/world-settings.ts';
export type { Wreck } from './protocol/wreck.ts';
export { type JoinWorldOptions, joinWorld } from './replica/join-world.ts';
export type { OutcomeCounts } from './replica/outcome-counts.ts';
export { UndoStack } from './replica/undo-stack.ts';
export type {
  ChatLine,
  EditReceipt,
  GhostView,
  PlayerView,
  PropView,
  VehicleView,
  WorldView,
} from './replica/world-view.ts';
export type { Caller } from './site/access.ts';
export { Denial, type DenialKind, quote, unknownWorld } from './site/denial.ts';
export { nestsDeeperThan } from './site/nesting.ts';
export { checkObject, checkObjectCount, checkPadCount, checkSpawn, completeObject } from './site/object-rules.ts';
export { parse, parseJson, SCHEMAS } from './site/parse.ts';
export { passwordIn } from './site/routes/moderation.ts';
export { PasswordAttempts, TooManyAttempts } from './site/routes/password-attempts.ts';
export { DENIAL_STATUSES, fieldsOf, found, type Route, type Routes } from './site/routes/route.ts';
export { changeSettings, describeWorld, MANAGING_ROUTES } from './site/routes/world.ts';
export { hashKey, newKey, SCRYPT, type Stretch } from './site/secrets.ts';
export type { Site } from './site/site.ts';
export { DEFAULT_WORLD_LIMITS, type WorldLimits } from './site/site-context.ts';
export { Turns } from './site/turns.ts';
export { checkAssetTotals, parseAssetChoices } from './site/uploads.ts';
export { isWorldStart, WORLD_STARTS } from './site/world-starts.ts';
export { createWorld, Worlds } from './site/worlds.ts';
export { inOrderOfId, memoryStore } from './store/memory-store.ts';
export { newWorld, type WorldPlan } from './store/new-world.ts';
export type * from './store/world-store.ts';
export { flatTerrain, halfExtentM, heightAt, SEA_LEVEL_M, type Terrain } from './terrain/terrain.ts';
export { decodeTerrain } from './terrain/terrain-codec.ts';
export { openWorld, type WorldGauges, worldRoom } from './world/world-room.ts';
