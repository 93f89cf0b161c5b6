import type { BodyState, EntityStateOf, Pose, RemoteEntity, RoomClient } from '@wingyard/net';
import { asleepAt } from '../props/prop-rules.ts';
import type { Sandbox } from '../protocol/sandbox.ts';

export type AwakeProp = RemoteEntity<EntityStateOf<Sandbox, 'prop'>>;

/** What the authority last said of each prop, by object id. */
export class PropNews {
  readonly awake = new Map<string, AwakeProp>();
  readonly resting: ReadonlyMap<string, Readonly<Pose>>;

  constructor(client: RoomClient<Sandbox>) {
    this.resting = client.collections.restingProps;
  }

  isAway(id: string): boolean {
    return this.awake.has(id) || this.resting.has(id);
  }

  /** As of the newest snapshot. */
  stateOf({ id, home }: { readonly id: string; readonly home: Readonly<Pose> }): BodyState {
    const latest = this.awake.get(id)?.latest;
    if (!latest) return asleepAt(this.resting.get(id) ?? home);
    const { velocity, angularVelocity } = latest;
    return { ...asleepAt(latest), velocity: [...velocity], angularVelocity: [...angularVelocity], sleeping: false };
  }
}
