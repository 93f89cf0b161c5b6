/** Decides what hangs over whom: names, speech bubbles and the speaker's mark. */
import { AVATAR_HEIGHT_M } from '@wingyard/art/catalog';
import type { VehicleKind } from '@wingyard/game';
import { MathUtils, Vector3 } from 'three';
import type { Social } from '../social/social.ts';
import { timeAgo } from '../social/time-ago.ts';
import type { CameraRig } from './camera-rig.ts';
import type { Actor, Crowd } from './crowd.ts';
import type { Fleet } from './fleet.ts';
import { Ranking } from './ranking.ts';
import { type TagContent, TagLabel } from './tag-label.ts';
import { TagLayout } from './tag-layout.ts';

/** How high a tag hangs over what carries it, at scale 1, and from how far it is shown. */
const CARRIERS: Record<'walker' | 'ghost' | VehicleKind, { heightM: number; rangeM: number }> = {
  walker: { heightM: AVATAR_HEIGHT_M + 0.3, rangeM: 70 },
  ghost: { heightM: AVATAR_HEIGHT_M + 0.3, rangeM: 25 },
  car: { heightM: 2.1, rangeM: 150 },
  plane: { heightM: 3.1, rangeM: 600 },
};
const FULL_SIZE_WITHIN_M = 10;
const SMALLEST_BEYOND_M = 35;
/** Keeps a tag off a plane that is only a few pixels across. */
const CLEARANCE_PX = 5;
const FAR_SCALE = 0.8;
/** The nearest. Any more would hide the game, and the log has them all. */
const MAX_BUBBLES = 6;
const REWORD_EVERY_FRAMES = 120;
const NOTES: Partial<Record<TagContent['kind'], string>> = { dropped: 'Disconnected', frozen: 'Paused' };

export type Talk = Pick<Social, 'bubbles' | 'speaking'>;

interface Drawn {
  crowd: Crowd;
  fleet: Fleet;
  rig: CameraRig;
}

/** An actor's tag, and what is remembered about it between frames. */
interface Hanger {
  actor: Actor;
  tag: TagLabel;
  /** The last frame in which it was on the screen. */
  frame: number;
  /** For a ghost: when they were last seen, in words, and the frame at which to word it again. */
  ago: string;
  agoUntilFrame: number;
}

export class NameTags {
  private readonly layer: HTMLElement;
  private readonly talk: Talk;
  private readonly hangers = new Map<number, Hanger>();
  private readonly onScreen = new Ranking<Hanger>((a, b) => a.tag.distanceM < b.tag.distanceM);
  private readonly layout = new TagLayout();
  private readonly point = new Vector3();
  private readonly content: TagContent = { kind: 'own', name: '', note: null, isSpeaking: false, bubble: undefined };
  private readonly drawn: Drawn;
  private frame = 0;

  constructor(layer: HTMLElement, talk: Talk, drawn: Drawn) {
    this.drawn = drawn;
    this.layer = layer;
    this.talk = talk;
  }

  update(screenWidthPx: number): void {
    const { crowd, fleet } = this.drawn;
    this.frame++;
    crowd.actors.forEach(this.anchor);
    let bubblesLeft = MAX_BUBBLES;
    for (let place = 0; place < this.onScreen.count; place++) {
      const hanger = this.onScreen.at(place);
      const { actor, tag } = hanger;
      const content = this.contentOf(hanger, actor === crowd.me ? 'own' : kindOf(actor, fleet), bubblesLeft > 0);
      tag.fill(content);
      tag.rank = rankOf(content);
      if (content.bubble) {
        bubblesLeft--;
        keepOnScreen(tag, screenWidthPx);
      }
      if (tag.height > 0) this.layout.add(tag);
      else tag.isShown = false;
    }
    this.onScreen.clear();
    this.layout.settle();
    this.hangers.forEach(this.drawOrDrop);
  }

  clear(): void {
    if (this.hangers.size === 0) return;
    this.layer.replaceChildren();
    this.hangers.clear();
  }

  /** Puts the actor's tag over them, unless that place is out of sight. */
  private readonly anchor = (actor: Actor): void => {
    const { fleet, rig } = this.drawn;
    const carrier = carrierOf(actor, fleet);
    if (!carrier) return;
    const { heightM, rangeM } =
      CARRIERS['kind' in carrier ? carrier.kind : actor.status === 'ghost' ? 'ghost' : 'walker'];
    const point = this.point.copy(carrier.root.position);
    point.y += heightM * carrier.root.scale.y;
    const distanceM = point.distanceTo(rig.camera.position);
    if (distanceM > rangeM || !rig.moveToScreen(point)) return;

    const hanger = this.hangers.get(actor.id) ?? this.hang(actor);
    const { tag } = hanger;
    hanger.actor = actor;
    hanger.frame = this.frame;
    tag.x = point.x;
    tag.y = point.y - CLEARANCE_PX;
    tag.distanceM = distanceM;
    tag.scale = MathUtils.lerp(1, FAR_SCALE, MathUtils.smoothstep(distanceM, FULL_SIZE_WITHIN_M, SMALLEST_BEYOND_M));
    this.onScreen.add(hanger);
  };

  private hang(actor: Actor): Hanger {
    const hanger = { actor, tag: new TagLabel(this.layer), frame: 0, ago: '', agoUntilFrame: 0 };
    this.hangers.set(actor.id, hanger);
    return hanger;
  }

  /** Gives the same object every time. */
  private contentOf(hanger: Hanger, kind: TagContent['kind'], mayHaveBubble: boolean): TagContent {
    const { content, talk } = this;
    const { id, name, seenAt } = hanger.actor;
    if (seenAt && this.frame >= hanger.agoUntilFrame) {
      hanger.ago = timeAgo(seenAt, Date.now());
      hanger.agoUntilFrame = this.frame + REWORD_EVERY_FRAMES;
    }
    content.kind = kind;
    content.name = name;
    content.note = seenAt ? hanger.ago : (NOTES[kind] ?? null);
    content.isSpeaking = talk.speaking.value.has(id);
    content.bubble = mayHaveBubble ? talk.bubbles.get(id) : undefined;
    return content;
  }

  /** One that is only out of sight keeps its measurements for when it is back. */
  private readonly drawOrDrop = ({ actor, tag, frame }: Hanger): void => {
    const { crowd, fleet } = this.drawn;
    const isOnScreen = frame === this.frame;
    tag.isShown &&= isOnScreen;
    if (isOnScreen || (crowd.actors.get(actor.id) === actor && carrierOf(actor, fleet) && tag.rank === 'living')) {
      tag.draw();
    } else {
      tag.remove();
      this.hangers.delete(actor.id);
    }
  };
}

function keepOnScreen(tag: TagLabel, screenWidthPx: number): void {
  const halfWidthPx = (tag.width * tag.scale) / 2;
  tag.x = MathUtils.clamp(tag.x, halfWidthPx, screenWidthPx - halfWidthPx);
  tag.y = Math.max(tag.y, tag.height * tag.scale);
}

/** What the tag hangs over: the actor's figure, or their vehicle. Null if that is not drawn. */
function carrierOf({ figure, vehicle }: Actor, fleet: Fleet) {
  if (vehicle === null) return figure.root.visible ? figure : null;
  return fleet.figures.get(vehicle) ?? null;
}

function kindOf({ id, status, vehicle }: Actor, fleet: Fleet): TagContent['kind'] {
  const drawn = vehicle === null ? undefined : fleet.figures.get(vehicle);
  return status === 'online' && drawn?.frozen && drawn.driver === id ? 'frozen' : status;
}

function rankOf({ kind, bubble, isSpeaking }: TagContent): TagLabel['rank'] {
  if (kind === 'ghost') return 'ghost';
  return bubble || isSpeaking ? 'talking' : 'living';
}
