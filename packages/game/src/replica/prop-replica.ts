import type { RoomClient } from '@wingyard/net';
import { distanceBetween } from '../math/vector.ts';
import { isProp } from '../props/prop-rules.ts';
import type { Sandbox } from '../protocol/sandbox.ts';
import { PropFigure } from './prop-figure.ts';
import { type AwakeProp, PropNews } from './prop-news.ts';
import { PropPrediction } from './prop-prediction.ts';
import type { SceneryReplica } from './scenery-replica.ts';

/** A prop that the authority puts to sleep this far from its last place was sent there, and is not eased. */
const SENT_HOME_M = 0.5;
/** A prop that is first heard of further than this from where it is drawn was missed, as by a late joiner. */
const MAX_EASED_M = 6;

/** The props in a client: a figure for each that is away, drawn as predicted, as interpolated, or at rest. */
export class PropReplica {
  readonly figures = new Map<string, PropFigure>();
  readonly prediction: PropPrediction;
  private readonly client: RoomClient<Sandbox>;
  private readonly scenery: SceneryReplica;
  private readonly news: PropNews;
  /** The ids that need drawing. All other figures are at rest. */
  private readonly lively = new Set<string>();

  constructor(client: RoomClient<Sandbox>, scenery: SceneryReplica) {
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

  /** With `isPredicting` false, as in build mode, every prop is drawn as the authority has it. */
  draw(elapsedS: number, isPredicting: boolean): void {
    if (!isPredicting) this.prediction.releaseAll();
    if (this.lively.size === 0) return;
    const { predictedStep } = this.client.time;
    for (const id of this.lively) {
      const figure = this.figures.get(id) as PropFigure;
      const moving = this.prediction.poseAt(id, predictedStep) ?? this.news.awake.get(id)?.state;
      figure.follow(moving ?? this.news.resting.get(id) ?? figure.home, elapsedS);
      if (moving || figure.moved || figure.isEasing) continue;
      this.lively.delete(id);
      if (!this.news.resting.has(id)) this.figures.delete(id);
    }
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
