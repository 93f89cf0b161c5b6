/** Decides what hangs over whom: names, speech bubbles and the speaker's mark. */
import { AVATAR_HEIGHT_M } from '@wingyard/art/catalog';
import type { VehicleKind } from '@wingyard/game';
import { MathUtils, Vector3 } from 'three';
import type { Social } from '../social/social.ts';
import { timeAgo } from '../social/time-ago.ts';
import type { CameraRig } from './camera-rig.ts';
import type { Actor, Crowd } from './crowd.ts';
import type { Fleet } from './fleet.ts';
import { type TagContent, TagLabel } from './tag-label.ts';
import { layOutTags } from './tag-layout.ts';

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
const NOTES: Partial<Record<TagContent['kind'], string>> = { dropped: 'Disconnected', frozen: 'Paused' };

export type Talk = Pick<Social, 'bubbles' | 'speaking'>;

/** Where an actor's tag belongs on the screen. */
interface Anchor {
  actor: Actor;
  screen: [x: number, y: number];
  distanceM: number;
}

export class NameTags {
  private readonly layer: HTMLElement;
  private readonly talk: Talk;
  private readonly tags = new Map<number, TagLabel>();
  private readonly point = new Vector3();

  constructor(layer: HTMLElement, talk: Talk) {
    this.layer = layer;
    this.talk = talk;
  }

  update(crowd: Crowd, fleet: Fleet, rig: CameraRig, screenWidthPx: number): void {
    const anchors = [...crowd.actors.values()].flatMap((actor) => this.anchorOf(actor, fleet, rig) ?? []);
    anchors.sort((a, b) => a.distanceM - b.distanceM);
    let bubblesLeft = MAX_BUBBLES;
    const onScreen = anchors.map((anchor) => {
      const { actor } = anchor;
      const kind = actor === crowd.me ? 'own' : kindOf(actor, fleet);
      const bubble = bubblesLeft > 0 ? this.talk.bubbles.get(actor.id) : undefined;
      if (bubble) bubblesLeft--;
      const isSpeaking = this.talk.speaking.peek().has(actor.id);
      return this.place(
        anchor,
        { kind, name: actor.name, note: noteOn(actor, kind), isSpeaking, bubble },
        screenWidthPx,
      );
    });

    const lifts = layOutTags(onScreen.filter(({ height }) => height > 0));
    const kept = new Set(onScreen);
    for (const [id, tag] of this.tags) {
      const actor = crowd.actors.get(id);
      // One that is only out of sight keeps its measurements for when it is back.
      if (kept.has(tag) || (actor && carrierOf(actor, fleet) && tag.rank === 'living')) {
        tag.draw(lifts.get(tag));
      } else {
        tag.remove();
        this.tags.delete(id);
      }
    }
  }

  clear(): void {
    this.layer.replaceChildren();
    this.tags.clear();
  }

  /** Null if that place is out of sight. */
  private anchorOf(actor: Actor, fleet: Fleet, rig: CameraRig): Anchor | null {
    const carrier = carrierOf(actor, fleet);
    if (!carrier) return null;
    const { position, scale } = carrier.root;
    const point = this.point.copy(position).setY(position.y + carrier.heightM * scale.y);
    const distanceM = point.distanceTo(rig.camera.position);
    const screen = distanceM <= carrier.rangeM && rig.screenOf(point);
    return screen ? { actor, screen, distanceM } : null;
  }

  private place({ actor, screen, distanceM }: Anchor, content: TagContent, screenWidthPx: number): TagLabel {
    const tag = this.tags.get(actor.id) ?? new TagLabel(this.layer);
    this.tags.set(actor.id, tag);
    tag.fill(content);
    tag.rank = rankOf(content);
    tag.x = screen[0];
    tag.y = screen[1] - CLEARANCE_PX;
    tag.distanceM = distanceM;
    tag.scale = MathUtils.lerp(1, FAR_SCALE, MathUtils.smoothstep(distanceM, FULL_SIZE_WITHIN_M, SMALLEST_BEYOND_M));
    if (content.bubble) keepOnScreen(tag, screenWidthPx);
    return tag;
  }
}

function keepOnScreen(tag: TagLabel, screenWidthPx: number): void {
  const halfWidthPx = (tag.width * tag.scale) / 2;
  tag.x = MathUtils.clamp(tag.x, halfWidthPx, screenWidthPx - halfWidthPx);
  tag.y = Math.max(tag.y, tag.height * tag.scale);
}

/** What the tag hangs over: the actor's figure, or their vehicle. Null if that is not drawn. */
function carrierOf({ figure, vehicle, status }: Actor, fleet: Fleet) {
  if (vehicle === null) {
    return figure.root.visible ? { root: figure.root, ...CARRIERS[status === 'ghost' ? 'ghost' : 'walker'] } : null;
  }
  const drawn = fleet.figures.get(vehicle);
  return drawn ? { root: drawn.root, ...CARRIERS[drawn.kind] } : null;
}

function kindOf({ id, status, vehicle }: Actor, fleet: Fleet): TagContent['kind'] {
  const drawn = vehicle === null ? undefined : fleet.figures.get(vehicle);
  return status === 'online' && drawn?.frozen && drawn.driver === id ? 'frozen' : status;
}

function noteOn({ seenAt }: Actor, kind: TagContent['kind']): string | null {
  return kind === 'ghost' && seenAt ? timeAgo(seenAt, Date.now()) : (NOTES[kind] ?? null);
}

function rankOf({ kind, bubble, isSpeaking }: TagContent): TagLabel['rank'] {
  if (kind === 'ghost') return 'ghost';
  return bubble || isSpeaking ? 'talking' : 'living';
}
