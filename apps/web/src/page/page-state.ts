/** `window.wingyard.state()`: plain data for scripts and tests, read from the scene as it was last drawn. */
import type { Animation, Vec3, VehicleKind } from '@wingyard/game';
import type { BuildState } from '../build/open-editor-types.ts';
import type { CameraRig } from '../scene/camera-rig.ts';
import type { Actor, Crowd } from '../scene/crowd.ts';
import type { Fleet } from '../scene/fleet.ts';
import type { StaticObjects } from '../scene/static-objects.ts';
import type { VehicleFigure } from '../scene/vehicle-figure.ts';
import type { Connection } from './visit.ts';

interface DrawnPlayer {
  id: number;
  position: Vec3;
  animation: Animation;
  vehicle: number | null;
}

interface DrawnVehicle {
  id: number;
  kind: VehicleKind;
  position: Vec3;
  rotation: Vec3;
  scale: number;
  driver: number | null;
  screen: [x: number, y: number] | null;
}

export interface PageState {
  connection: Connection;
  mode: 'play' | 'build';
  me: (DrawnPlayer & { yaw: number }) | null;
  /** The others, and the ghosts that are drawn. */
  players: (DrawnPlayer & { name: string; visible: boolean; opacity: number; status: Actor['status'] })[];
  vehicles: DrawnVehicle[];
  /** Those that are drawn away from their placed poses. */
  props: { id: string; position: Vec3 }[];
  /** How many placed objects the scene holds. */
  objects: number;
  build: BuildState | null;
  render: { frame: number; calls: number; triangles: number };
}

declare global {
  interface Window {
    wingyard: { state(): PageState };
  }
}

interface DrawnWorld {
  crowd: Crowd;
  fleet: Fleet;
  rig: CameraRig;
  objects: StaticObjects;
  objectCount: number;
}

export function readState(
  connection: Connection,
  world: DrawnWorld | null,
  render: PageState['render'],
  build: BuildState | null = null,
): PageState {
  const me = world?.crowd.me;
  const others = [...(world?.crowd.actors.values() ?? [])].filter((actor) => actor !== me);
  return {
    connection,
    mode: build ? 'build' : 'play',
    me: me ? { ...drawnPlayer(me), yaw: me.figure.root.rotation.y } : null,
    players: others.map((actor) => ({
      ...drawnPlayer(actor),
      name: actor.name,
      visible: actor.figure.root.visible,
      opacity: actor.figure.opacity,
      status: actor.status,
    })),
    vehicles: world ? [...world.fleet.figures.values()].map((figure) => drawnVehicle(figure, world.rig)) : [],
    props: world?.objects.loose.describe() ?? [],
    objects: world?.objectCount ?? 0,
    build,
    render: { ...render },
  };
}

function drawnPlayer({ id, figure, vehicle }: Actor): DrawnPlayer {
  return { id, position: figure.root.position.toArray(), animation: figure.blend.current, vehicle };
}

function drawnVehicle(figure: VehicleFigure, rig: CameraRig): DrawnVehicle {
  const { position, rotation, scale } = figure.root;
  return {
    id: figure.id,
    kind: figure.kind,
    position: position.toArray(),
    rotation: [rotation.x, rotation.y, rotation.z],
    scale: scale.x,
    driver: figure.driver,
    screen: rig.screenOf(figure.centre()),
  };
}
