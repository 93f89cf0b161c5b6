/** A real world room and its real clients, on one virtual clock. */
import {
  type JoinWorldOptions,
  joinWorld,
  memoryStore,
  newWorld,
  openWorld,
  type Sandbox,
  STEP_HZ,
  sandbox,
  type WorldPlan,
  Worlds,
  type WorldView,
} from '@wingyard/game';
import type { Physics } from '@wingyard/game/physics';
import { type Room, simulatedRoom } from '@wingyard/net';
import { Harness, type TestLinkName } from '@wingyard/net/testing';

/** One instance for the host and one for the clients. */
export type Engines = readonly [Physics, Physics];

export interface StageOptions {
  plan: WorldPlan;
  seed: number;
  engines: Engines;
  /** Sees the authority after each of its steps. */
  afterStep?(room: Room<Sandbox>): void;
}

export interface Stage {
  readonly harness: Harness;
  join(name: string, link: TestLinkName, options?: Pick<JoinWorldOptions, 'onCorrection'>): WorldView;
  close(): void;
}

export async function openStage({ plan, seed, engines, afterStep }: StageOptions): Promise<Stage> {
  const store = memoryStore();
  await store.createWorld('main', newWorld(plan));
  const worlds = new Worlds({ store });
  const views: WorldView[] = [];

  async function create(room: Room<Sandbox>) {
    const rules = await openWorld(room, { worlds, loadPhysics: async () => engines[0] });
    const step = () => {
      rules.step?.();
      afterStep?.(room);
    };
    return { ...rules, step };
  }

  const harness = new Harness({ seed, rooms: [simulatedRoom(sandbox, { stepHz: STEP_HZ, create })] });
  return {
    harness,
    join(name, link, options) {
      const profile = { name, avatar: '', secret: name };
      const view = joinWorld({ ...harness.connection(link), ...options, world: 'main', profile, physics: engines[1] });
      views.push(view);
      return view;
    },
    close() {
      for (const view of views) view.leave();
      harness.host.close();
    },
  };
}
