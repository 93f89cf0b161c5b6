/** Names over other players. They are DOM text, so every script is shaped by the browser and none is markup. */
import { AVATAR_HEIGHT_M } from '@wingyard/art/catalog';
import type { VehicleKind } from '@wingyard/game';
import { MathUtils, Vector3 } from 'three';
import type { CameraRig } from './camera-rig.ts';
import type { Actor, Crowd } from './crowd.ts';
import type { Fleet } from './fleet.ts';
import { layOutTags, type TagBox } from './tag-layout.ts';

/** How high a tag hangs over what carries it, at scale 1, and from how far it is shown. */
const CARRIERS: Record<'walker' | VehicleKind, { heightM: number; rangeM: number }> = {
  walker: { heightM: AVATAR_HEIGHT_M + 0.3, rangeM: 70 },
  car: { heightM: 2.1, rangeM: 150 },
  plane: { heightM: 3.1, rangeM: 600 },
};
const FULL_SIZE_WITHIN_M = 10;
const SMALLEST_BEYOND_M = 35;
/** Keeps a tag off a plane that is only a few pixels across. */
const CLEARANCE_PX = 5;
const FAR_SCALE = 0.8;
const MARKS = { online: null, dropped: 'Disconnected', frozen: 'Paused' };

type Mark = keyof typeof MARKS;

interface Tag extends TagBox {
  element: HTMLElement;
  name: string;
  mark: Mark;
  scale: number;
}

export class NameTags {
  private readonly layer: HTMLElement;
  private readonly tags = new Map<number, Tag>();
  private readonly point = new Vector3();

  constructor(layer: HTMLElement) {
    this.layer = layer;
  }

  update(crowd: Crowd, fleet: Fleet, rig: CameraRig): void {
    for (const [id, tag] of this.tags) {
      const actor = crowd.actors.get(id);
      if (actor?.name === tag.name && markOf(actor, fleet) === tag.mark && carrierOf(actor, fleet)) continue;
      tag.element.remove();
      this.tags.delete(id);
    }
    const onScreen: Tag[] = [];
    for (const actor of crowd.actors.values()) {
      const tag = actor === crowd.me ? null : this.place(actor, fleet, rig);
      if (tag) onScreen.push(tag);
    }
    const lifts = layOutTags(onScreen);
    for (const tag of this.tags.values()) draw(tag, lifts.get(tag));
  }

  clear(): void {
    this.layer.replaceChildren();
    this.tags.clear();
  }

  /** The actor's tag at its place on the screen, or null if that is out of sight. */
  private place(actor: Actor, fleet: Fleet, rig: CameraRig): Tag | null {
    const carrier = carrierOf(actor, fleet);
    if (!carrier) return null;
    const { position, scale } = carrier.root;
    const point = this.point.copy(position).setY(position.y + carrier.heightM * scale.y);
    const distanceM = point.distanceTo(rig.camera.position);
    const screen = distanceM <= carrier.rangeM && rig.screenOf(point);
    if (!screen) return null;

    const tag = this.tags.get(actor.id) ?? this.add(actor, markOf(actor, fleet));
    tag.x = screen[0];
    tag.y = screen[1] - CLEARANCE_PX;
    tag.distanceM = distanceM;
    tag.scale = MathUtils.lerp(1, FAR_SCALE, MathUtils.smoothstep(distanceM, FULL_SIZE_WITHIN_M, SMALLEST_BEYOND_M));
    return tag;
  }

  private add({ id, name }: Actor, mark: Mark): Tag {
    const element = document.createElement('div');
    element.className = `name-tag ${mark}`;
    element.appendChild(document.createElement('bdi')).textContent = name;
    if (MARKS[mark]) element.appendChild(document.createElement('small')).textContent = MARKS[mark];
    this.layer.append(element);
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const tag = { element, name, mark, ...size, x: 0, y: 0, distanceM: 0, scale: 1, wasShown: false };
    this.tags.set(id, tag);
    return tag;
  }
}

/** What the tag hangs over: the actor's figure, or their vehicle. Null if that is not drawn. */
function carrierOf({ figure, vehicle }: Actor, fleet: Fleet) {
  if (vehicle === null) return figure.root.visible ? { root: figure.root, ...CARRIERS.walker } : null;
  const drawn = fleet.figures.get(vehicle);
  return drawn ? { root: drawn.root, ...CARRIERS[drawn.kind] } : null;
}

function markOf({ id, status, vehicle }: Actor, fleet: Fleet): Mark {
  const drawn = vehicle === null ? undefined : fleet.figures.get(vehicle);
  return status === 'online' && drawn?.frozen && drawn.driver === id ? 'frozen' : status;
}

function draw(tag: Tag, liftPx: number | undefined): void {
  const isShown = liftPx !== undefined;
  tag.wasShown = isShown;
  tag.element.classList.toggle('shown', isShown);
  if (!isShown) return;
  tag.element.style.translate = `0 ${-Math.round(liftPx)}px`;
  const place = `translate(${tag.x.toFixed(1)}px, ${tag.y.toFixed(1)}px)`;
  tag.element.style.transform = `${place} scale(${tag.scale.toFixed(2)}) translate(-50%, -100%)`;
}
