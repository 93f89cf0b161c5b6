/** `window.wingyard.state()`: plain data for scripts and tests, read from the scene as it was last drawn. */
import type { Animation, Vec3 } from '@wingyard/game';
import type { Actor, Crowd } from '../scene/crowd.ts';
import type { Connection } from './visit.ts';

interface DrawnPlayer {
  id: number;
  position: Vec3;
  animation: Animation;
  vehicle: null;
}

export interface PageState {
  connection: Connection;
  mode: 'play';
  me: (DrawnPlayer & { yaw: number }) | null;
  players: (DrawnPlayer & { name: string; visible: boolean; status: Actor['status'] })[];
  vehicles: never[];
  render: { frame: number; calls: number; triangles: number };
}

declare global {
  interface Window {
    wingyard: { state(): PageState };
  }
}

export function readState(connection: Connection, crowd: Crowd | null, render: PageState['render']): PageState {
  const me = crowd?.me;
  const others = [...(crowd?.actors.values() ?? [])].filter((actor) => actor !== me);
  return {
    connection,
    mode: 'play',
    me: me ? { ...drawn(me), yaw: me.figure.root.rotation.y } : null,
    players: others.map((actor) => ({
      ...drawn(actor),
      name: actor.name,
      visible: actor.figure.root.visible,
      status: actor.status,
    })),
    vehicles: [],
    render: { ...render },
  };
}

function drawn({ id, figure }: Actor): DrawnPlayer {
  return { id, position: figure.root.position.toArray(), animation: figure.blend.current, vehicle: null };
}
