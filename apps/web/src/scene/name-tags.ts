/** Names over other players. They are DOM text, so every script is shaped by the browser and none is markup. */
import { AVATAR_HEIGHT_M } from '@wingyard/art/catalog';
import { type Camera, MathUtils, Vector3 } from 'three';
import type { Actor, Crowd } from './crowd.ts';
import type { Viewport } from './display.ts';
import { layOutTags, type TagBox } from './tag-layout.ts';

const TAG_HEIGHT_M = AVATAR_HEIGHT_M + 0.3;
const TAG_RANGE_M = 70;
const FULL_SIZE_WITHIN_M = 10;
const FAR_SCALE = 0.8;

interface Tag extends TagBox {
  element: HTMLElement;
  name: string;
  status: Actor['status'];
  scale: number;
}

export class NameTags {
  private readonly layer: HTMLElement;
  private readonly tags = new Map<number, Tag>();
  private readonly point = new Vector3();

  constructor(layer: HTMLElement) {
    this.layer = layer;
  }

  update(crowd: Crowd, camera: Camera, viewport: Viewport): void {
    for (const [id, tag] of this.tags) {
      const actor = crowd.actors.get(id);
      if (actor?.name === tag.name && actor.status === tag.status && actor.figure.root.visible) continue;
      tag.element.remove();
      this.tags.delete(id);
    }
    const onScreen: Tag[] = [];
    for (const actor of crowd.actors.values()) {
      const tag = actor === crowd.me ? null : this.place(actor, camera, viewport);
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
  private place(actor: Actor, camera: Camera, viewport: Viewport): Tag | null {
    const { position, visible } = actor.figure.root;
    const point = this.point.copy(position).setY(position.y + TAG_HEIGHT_M);
    const distanceM = point.distanceTo(camera.position);
    if (!visible || distanceM > TAG_RANGE_M) return null;
    point.project(camera);
    if (Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) > 1) return null;

    const tag = this.tags.get(actor.id) ?? this.add(actor);
    tag.x = ((1 + point.x) / 2) * viewport.width;
    tag.y = ((1 - point.y) / 2) * viewport.height;
    tag.distanceM = distanceM;
    tag.scale = MathUtils.lerp(1, FAR_SCALE, MathUtils.smoothstep(distanceM, FULL_SIZE_WITHIN_M, TAG_RANGE_M / 2));
    return tag;
  }

  private add({ id, name, status }: Actor): Tag {
    const element = document.createElement('div');
    element.className = `name-tag ${status}`;
    element.appendChild(document.createElement('bdi')).textContent = name;
    if (status === 'dropped') element.appendChild(document.createElement('small')).textContent = 'Disconnected';
    this.layer.append(element);
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const tag = { element, name, status, ...size, x: 0, y: 0, distanceM: 0, scale: 1, wasShown: false };
    this.tags.set(id, tag);
    return tag;
  }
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
