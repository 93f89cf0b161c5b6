import type { RoomClient, Step } from '@wingyard/net';
import { distanceBetween } from '../math/vector.ts';
import { STEP_SECONDS } from '../movement/grids.ts';
import type { PlayerState } from '../movement/player.ts';
import { playerFollowers } from '../props/followers.ts';
import { isProp } from '../props/prop-rules.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { PropFigure } from './prop-figure.ts';
import { passerbyFollowers } from './prop-followers.ts';
import { type AwakeProp, PropNews } from './prop-news.ts';
import { PropPrediction, type Reach } from './prop-prediction.ts';
import type { SceneryReplica } from './scenery-replica.ts';
import type { VehicleView } from './world-view.ts';

/** A prop that the authority puts to sleep this far from its last place was sent there, and is not eased. */
const SENT_HOME_M = 0.5;
/** A prop that is first heard of further than this from where it is drawn was missed, as by a late joiner. */
const MAX_EASED_M = 6;
/** Others' vehicles this near are drawn in present time, and push props here too, unless that drawing is stale. */
const PASSERBY_M = 45;
const MAX_AHEAD_S = 0.15;

/** The props in a client: a figure for each that is away, drawn as predicted, as interpolated, or at rest. */
export class PropReplica {
  readonly figures = new Map<string, PropFigure>();
  readonly prediction: PropPrediction;
  private readonly client: RoomClient<Sandbox>;
  private readonly scenery: SceneryReplica;
  private readonly vehicles: ReadonlyMap<number, VehicleView>;
  private readonly news: PropNews;
  /** The ids that need drawing. All other figures are at rest. */
  private readonly lively = new Set<string>();
  private drawnStep = 0;

  constructor(client: RoomClient<Sandbox>, scenery: SceneryReplica, vehicles: ReadonlyMap<number, VehicleView>) {
    this.vehicles = vehicles;
    this.client = client;
    this.scenery = scenery;
    this.news = new PropNews(client);
    this.prediction = new PropPrediction(client, this.news, (id, jumped) => {
      const figure = this.enliven(id);
      if (jumped) figure?.easeToNext();
    });
    client.on('enter', (news) => {
      if (news.kind === 'prop') this.woke(news.entity);
    });
    client.on('exit', (news) => {
      if (news.kind === 'prop') this.fellAsleep(news.entity);
    });
    client.on('change', ({ collection, key }) => {
      if (collection === 'restingProps') this.restChanged(key);
      else if (collection === 'objects') this.edited(key);
      else if (collection === 'terrain') for (const id of [...this.figures.keys()]) this.edited(id);
    });
  }

  /** Call after each of the player's predicted steps. A replay pushes nothing: its first run has. */
  afterStep(before: Readonly<PlayerState>, after: Readonly<PlayerState>, { number, isReplay }: Step): void {
    const simulation = this.scenery.surroundings?.collision.props;
    if (isReplay || !simulation || simulation.count === 0) return;
    const player = this.reachOf(before);
    const followers = playerFollowers(before, after);
    const aheadS = (number - 1 - this.drawnStep) * STEP_SECONDS;
    for (const vehicle of this.vehicles.values()) {
      if (vehicle.driver === null || vehicle.id === before.vehicle?.id || Math.abs(aheadS) > MAX_AHEAD_S) continue;
      const isNear = distanceBetween(vehicle.position, player.position) < PASSERBY_M;
      if (isNear) followers.push(...passerbyFollowers(vehicle, aheadS));
    }
    this.prediction.step(simulation, number, player, followers);
  }

  /** With `isPredicting` false, as in build mode, every prop is drawn as the authority has it. */
  draw(elapsedS: number, isPredicting: boolean): void {
    if (!isPredicting) this.prediction.releaseAll();
    this.drawnStep = this.client.time.predictedStep;
    for (const id of this.lively) {
      const figure = this.figures.get(id) as PropFigure;
      const moving = this.prediction.poseAt(id, this.drawnStep) ?? this.news.awake.get(id)?.state;
      figure.follow(moving ?? this.news.resting.get(id) ?? figure.home, elapsedS);
      if (moving || figure.moved || figure.isEasing) continue;
      this.lively.delete(id);
      if (!this.news.resting.has(id)) this.figures.delete(id);
    }
  }

  private reachOf({ seat, vehicle, walker }: Readonly<PlayerState>): Reach {
    if (seat !== 'passenger') return (seat && vehicle) || walker;
    const ridden = [...this.vehicles.values()].find(({ passenger }) => passenger === this.client.playerId);
    return ridden ? { position: ridden.position, velocity: [0, 0, ridden.speed] } : walker;
  }

  private woke(entity: AwakeProp): void {
    const id = entity.latest.object;
    this.news.awake.set(id, entity);
    this.handOver(id, entity.state.position);
  }

  private fellAsleep(entity: AwakeProp): void {
    const id = entity.latest.object;
    if (this.news.awake.get(id) !== entity) return;
    this.news.awake.delete(id);
    const figure = this.enliven(id);
    if (!figure) return;
    const { position } = this.news.stateOf(figure);
    if (distanceBetween(position, entity.latest.position) > SENT_HOME_M) this.cut(id);
    else this.handOver(id, position);
  }

  /** While it is awake, the end of its entity tells of the change. */
  private restChanged(id: string): void {
    if (this.news.awake.has(id)) return;
    const rest = this.news.resting.get(id);
    if (rest && this.lively.has(id)) this.handOver(id, rest.position);
    else this.cut(id);
  }

  private edited(id: string): void {
    this.prediction.forget(id);
    this.figures.delete(id);
    this.lively.delete(id);
    if (this.news.isAway(id)) this.cut(id);
  }

  /** A figure that has been drawn anywhere near eases to the new source of its pose. */
  private handOver(id: string, position: PropFigure['position']): void {
    const figure = this.enliven(id);
    this.prediction.noteChange(id);
    if (!figure || this.prediction.has(id)) return;
    if (distanceBetween(figure.position, position) < MAX_EASED_M) figure.easeToNext();
    else figure.cutToNext();
  }

  private cut(id: string): void {
    this.prediction.forget(id);
    this.prediction.noteChange(id);
    this.enliven(id)?.cutToNext();
  }

  private enliven(id: string): PropFigure | undefined {
    const object = this.scenery.objects.get(id);
    if (!object || !isProp(object)) return undefined;
    const figure = this.figures.get(id) ?? new PropFigure(object);
    this.figures.set(id, figure);
    this.lively.add(id);
    return figure;
  }
}
