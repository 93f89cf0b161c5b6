import type { RoomClient } from '@wingyard/net';
import type { Seat } from '../movement/player.ts';
import { walkerAnimation } from '../movement/walker.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { Figure } from './figure.ts';
import type { Traffic } from './traffic.ts';

/** A figure for everyone in the roster, worked out from the client's current state alone. */
export class Crowd {
  me: Figure | null = null;
  readonly others = new Map<number, Figure>();
  private readonly client: RoomClient<Sandbox>;
  private readonly traffic: Traffic;
  private readonly predicts: boolean;
  private elapsedS = 0;

  constructor(client: RoomClient<Sandbox>, traffic: Traffic, predicts: boolean) {
    this.traffic = traffic;
    this.client = client;
    this.predicts = predicts;
    client.on('change', ({ collection, key }) => {
      if (collection === 'roster') this.rosterChanged(Number(key));
      else if (collection === 'whereabouts') this.whereaboutsChanged(key);
    });
    client.on('status', (status) => {
      if (status === 'online') this.recount();
    });
  }

  /** Call after the vehicles are drawn: it fills in their seats. */
  draw(elapsedS: number): void {
    this.elapsedS = elapsedS;
    if (this.me && this.predicts) this.drawAsPredicted(this.me, elapsedS);
    else if (this.me) this.drawAsSeen(this.me);
    this.others.forEach(this.drawAsSeen);
  }

  private drawAsPredicted(me: Figure, elapsedS: number): void {
    const { state, predicted, collections } = this.client;
    if (state.seat) {
      this.seat(me, state.seat, state.vehicle?.id ?? collections.roster.get(me.key)?.body ?? 0);
      return;
    }
    me.vehicle = null;
    me.follow(state.walker, walkerAnimation(predicted.walker), elapsedS);
  }

  private readonly drawAsSeen = (figure: Figure): void => {
    const { collections, entities } = this.client;
    const entry = collections.roster.get(figure.key);
    const body = entry?.body ?? 0;
    if (entry?.seat) {
      this.seat(figure, entry.seat, body);
      return;
    }
    const walker = entities.walker.get(body);
    figure.vehicle = null;
    if (walker) figure.follow(walker.state, walker.state.animation, this.elapsedS);
    else this.placeCoarsely(figure);
  };

  private seat(figure: Figure, seat: Seat, vehicleId: number): void {
    const vehicle = this.traffic.figures.get(vehicleId);
    figure.vehicle = vehicleId;
    if (vehicle) {
      vehicle[seat] = figure.id;
      figure.rideIn(vehicle);
    } else {
      this.placeCoarsely(figure);
    }
  }

  private placeCoarsely(figure: Figure): void {
    figure.goOutOfView(this.client.collections.whereabouts.get(figure.key)?.position);
  }

  /** After joining afresh, the id that was ours may be someone else's, and theirs ours. */
  private recount(): void {
    const { playerId, collections } = this.client;
    if (this.me?.id !== playerId) this.me = null;
    if (playerId !== null) this.others.delete(playerId);
    for (const key of collections.roster.keys()) this.rosterChanged(Number(key));
    this.traffic.draw(0);
    this.draw(0);
  }

  /** Gives a newcomer a place before the next frame does. */
  private whereaboutsChanged(key: string): void {
    const figure = this.others.get(Number(key));
    if (figure && !figure.inView) this.placeCoarsely(figure);
  }

  private rosterChanged(id: number): void {
    const entry = this.client.collections.roster.get(String(id));
    if (!entry) {
      this.others.delete(id);
      return;
    }
    const figure = this.figureFor(id);
    figure.name = entry.name;
    figure.avatar = entry.avatar;
    figure.identity = entry.identity;
    figure.muted = entry.muted;
    figure.status = entry.dropped ? 'dropped' : 'online';
  }

  private figureFor(id: number): Figure {
    if (id === this.client.playerId) {
      if (this.me?.id !== id) this.me = new Figure(id);
      return this.me;
    }
    const figure = this.others.get(id) ?? new Figure(id);
    this.others.set(id, figure);
    return figure;
  }
}
