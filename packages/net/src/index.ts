export { type Cancel, type Clock, type Random, systemClock } from './clock.ts';
export { type CorrectableMover, MoverCorrection } from './correction/mover-correction.ts';
export type { MotionState, Pose } from './correction/pose.ts';
export { type BodyState, type CorrectableBody, RigidBodyCorrection } from './correction/rigid-body-correction.ts';
export {
  type CorrectionOutcome,
  type INetworkInputDriven,
  type INetworkSyncable,
  isNetworkInputDriven,
  isNetworkSyncable,
  type NetworkApplyContext,
} from './correction/syncable.ts';
export { type CorrectionTuning, DEFAULT_CORRECTION_TUNING } from './correction/tuning.ts';
export {
  type AskOf,
  defineGame,
  type EntityStateOf,
  type Game,
  type InputOf,
  type ReplyOf,
  type StateOf,
} from './game.ts';
export type { Connect, Link, LinkListener } from './link/link.ts';
export { loopback } from './link/loopback.ts';
export { createHost, type Host, type HostOptions } from './lobby/host.ts';
export type { HostMonitor } from './lobby/monitor.ts';
export type { RoomType } from './lobby/room-type.ts';
export type { OwnedClient, OwnedJoinOptions, SharedEntity } from './owned/client/client-api.ts';
export { joinOwnedRoom } from './owned/client/join-owned-room.ts';
export { ownedRoom } from './owned/host/owned-room.ts';
export type { OwnedEntity, OwnedPlayer, OwnedRoom, OwnedRoomRules } from './owned/host/room-api.ts';
export type { ConnectionStatus } from './session/client-session.ts';
export { type CloseReason, Refusal } from './session/close-reason.ts';
export type { Collection } from './session/collection.ts';
export type { JoinOptions, NetStats, RoomClient, RoomTime } from './simulated/client/client-api.ts';
export { joinRoom } from './simulated/client/join-room.ts';
export type { RemoteEntity } from './simulated/client/replica-entity.ts';
export type { Entity } from './simulated/host/host-entity.ts';
export type { Player, Room, RoomRules } from './simulated/host/room-api.ts';
export { simulatedRoom } from './simulated/host/simulated-room.ts';
export type { Step } from './simulated/step.ts';
export type { TurnClient, TurnJoinOptions, TurnTable } from './turns/client/client-api.ts';
export { joinTurnRoom } from './turns/client/join-turn-room.ts';
export { type ActionOf, defineTurnGame, type TurnGame, type ViewOf } from './turns/game.ts';
export type { TurnMove, TurnPlayer, TurnRoom, TurnRoomRules, TurnRules } from './turns/host/room-api.ts';
export { turnRoom } from './turns/host/turn-room.ts';
export type { Field, Values } from './wire/field.ts';
export * as field from './wire/field-kinds.ts';
