/** A real client that decodes all that it is sent, but neither predicts nor interpolates. */
import {
  type Autopilot,
  type Controls,
  NEUTRAL_CONTROLS,
  type Sandbox,
  STEP_HZ,
  sandbox,
  type Vec3,
} from '@wingyard/game';
import { type Clock, type Connect, joinRoom, type Link, type Random, type RoomClient } from '@wingyard/net';
import { profileOf } from './echo-bot.ts';
import { apart } from './places.ts';

const BOARD_WITHIN_M = 8;

export type Manner = { walk(at: Readonly<Vec3>): Controls } | { kind: 'car' | 'plane'; autopilot: Autopilot };

type Time = { clock?: Clock; random?: Random };

export class LightBot {
  client: RoomClient<Sandbox>;
  /** While true, it gets out and stands still. */
  isResting = false;
  private readonly connect: Connect;
  private readonly name: string;
  private readonly manner: Manner;
  private readonly time: Time;
  private link: Link | null = null;
  private hasDriven = false;
  private steps = 0;

  constructor(connect: Connect, name: string, manner: Manner, time: Time = {}) {
    this.time = time;
    this.connect = () => {
      this.link = connect();
      return this.link;
    };
    this.name = name;
    this.manner = manner;
    this.client = this.join();
  }

  get isOnline(): boolean {
    return this.client.status === 'online' && !this.client.stalled;
  }

  get isSeated(): boolean {
    return Boolean(this.entry?.seat);
  }

  get inView(): number {
    return Object.values(this.client.entities).reduce((sum, { size }) => sum + size, 0);
  }

  update(): void {
    const { client } = this;
    if (client.status === 'closed') throw new Error(`${this.name} was put out: ${client.closeReason?.message}`);
    client.update(this.nextInput);
    if (this.hasDriven && !this.isResting && this.entry && !this.isSeated) this.startAgain();
  }

  /** Breaks the connection without a word to either side. */
  drop(): void {
    this.link?.close();
  }

  leave(): void {
    this.client.leave();
  }

  private get entry() {
    return this.client.collections.roster.get(String(this.client.playerId));
  }

  private join(): RoomClient<Sandbox> {
    const { connect } = this;
    const profile = profileOf(this.name);
    return joinRoom(sandbox, { ...this.time, connect, room: 'main', profile, interpolates: false });
  }

  /** Leaves, and comes back where it last stood. For a driver, that is beside their pad. */
  startAgain(): void {
    this.hasDriven = false;
    this.client.leave();
    this.client = this.join();
  }

  private readonly nextInput = () => {
    const { manner, entry, client } = this;
    if (this.isResting) return { ...NEUTRAL_CONTROLS, seated: this.isSeated, exit: this.isSeated };
    const body = entry?.body ?? 0;
    const vehicle = 'kind' in manner && client.entities[manner.kind].get(body)?.latest;
    if (vehicle) {
      this.hasDriven = true;
      const { position, yaw, velocity, airborne } = vehicle;
      const speed = velocity[0] * Math.sin(yaw) + velocity[2] * Math.cos(yaw);
      return { ...manner.autopilot({ position, yaw, speed, airborne }), seated: true };
    }
    const at = client.entities.walker.get(body)?.latest.position;
    if (at && 'walk' in manner) return manner.walk(at);
    if (at && 'kind' in manner && this.steps++ % STEP_HZ === 0) this.board(manner.kind, at);
    return NEUTRAL_CONTROLS;
  };

  private board(kind: 'car' | 'plane', at: Readonly<Vec3>): void {
    const near = [...this.client.entities[kind].values()].find(
      ({ latest }) => apart(latest.position, at) < BOARD_WITHIN_M,
    );
    // If it is refused, it asks again in a second.
    if (near) this.client.request('board', { vehicle: near.id }).catch(() => {});
  }
}
