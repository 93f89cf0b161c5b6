import type { RoomClient } from '@wingyard/net';
import { walkerAnimation } from '../movement/walker.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { Figure } from './figure.ts';

/** A figure for everyone in the roster, worked out from the client's current state alone. */
export class Crowd {
  me: Figure | null = null;
  readonly others = new Map<number, Figure>();
  private readonly client: RoomClient<Sandbox>;
  private readonly predicts: boolean;

  constructor(client: RoomClient<Sandbox>, predicts: boolean) {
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

  draw(elapsedS: number): void {
    const { client, me } = this;
    if (me && this.predicts) me.follow(client.state, walkerAnimation(client.predicted), elapsedS);
    else if (me) this.drawAsSeen(me, elapsedS);
    for (const figure of this.others.values()) this.drawAsSeen(figure, elapsedS);
  }

  private drawAsSeen(figure: Figure, elapsedS: number): void {
    const { collections, entities } = this.client;
    const key = String(figure.id);
    const walker = entities.walker.get(collections.roster.get(key)?.walker ?? 0);
    if (walker) figure.follow(walker.state, walker.state.animation, elapsedS);
    else figure.goOutOfView(collections.whereabouts.get(key)?.position);
  }

  /** After joining afresh, the id that was ours may be someone else's, and theirs ours. */
  private recount(): void {
    const { playerId, collections } = this.client;
    if (this.me?.id !== playerId) this.me = null;
    if (playerId !== null) this.others.delete(playerId);
    for (const key of collections.roster.keys()) this.rosterChanged(Number(key));
    this.draw(0);
  }

  /** Gives a newcomer a place before the next frame does. */
  private whereaboutsChanged(key: string): void {
    const figure = this.others.get(Number(key));
    if (figure && !figure.inView) figure.goOutOfView(this.client.collections.whereabouts.get(key)?.position);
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
