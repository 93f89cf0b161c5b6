/** What hangs over one head. It is DOM text, so every script is shaped by the browser and none is markup. */
import type { Bubble } from '../social/bubbles.ts';
import type { TagBox } from './tag-layout.ts';

export interface TagContent {
  /** The player's own tag has no name. */
  kind: 'own' | 'online' | 'dropped' | 'frozen' | 'ghost';
  name: string;
  note: string | null;
  isSpeaking: boolean;
  bubble: Bubble | undefined;
}

export class TagLabel implements TagBox {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  distanceM = 0;
  scale = 1;
  rank: TagBox['rank'] = 'living';
  isShown = false;
  liftPx = 0;
  private readonly element = elementOf('div', 'overhead');
  private content: TagContent | null = null;
  /** What the page was last told, so that a tag that stands still costs nothing. */
  private readonly drawn = { isShown: false, liftPx: 0, xTenths: 0, yTenths: 0, percent: 0 };

  constructor(layer: HTMLElement) {
    layer.append(this.element);
  }

  /** Touches the page, and measures, only when something has changed. */
  fill(content: TagContent): void {
    const before = this.content;
    const hasSameBubble = before?.bubble === content.bubble;
    const hasSamePlate = before !== null && isSamePlate(before, content);
    if (hasSameBubble && hasSamePlate) return;
    if (!hasSameBubble) {
      this.element.querySelector('.bubble')?.remove();
      if (content.bubble) this.element.prepend(bubbleOf(content.bubble));
    }
    if (!hasSamePlate) {
      this.element.querySelector('.plate')?.remove();
      if (content.kind !== 'own' || content.isSpeaking) this.element.append(plateOf(content));
    }
    this.content = { ...content };
    this.width = this.element.offsetWidth;
    this.height = this.element.offsetHeight;
  }

  draw(): void {
    const { drawn, element, isShown } = this;
    if (isShown !== drawn.isShown) element.classList.toggle('shown', isShown);
    drawn.isShown = isShown;
    if (!isShown) return;
    const liftPx = Math.round(this.liftPx);
    if (liftPx !== drawn.liftPx) element.style.translate = `0 ${-liftPx}px`;
    drawn.liftPx = liftPx;
    this.move(Math.round(10 * this.x), Math.round(10 * this.y), Math.round(100 * this.scale));
  }

  remove(): void {
    this.element.remove();
  }

  private move(xTenths: number, yTenths: number, percent: number): void {
    const { drawn, element } = this;
    if (xTenths === drawn.xTenths && yTenths === drawn.yTenths && percent === drawn.percent) return;
    drawn.xTenths = xTenths;
    drawn.yTenths = yTenths;
    drawn.percent = percent;
    element.style.transform = `translate(${xTenths / 10}px, ${yTenths / 10}px) scale(${percent / 100}) translate(-50%, -100%)`;
  }
}

function isSamePlate(a: TagContent, b: TagContent): boolean {
  return a.kind === b.kind && a.name === b.name && a.note === b.note && a.isSpeaking === b.isSpeaking;
}

function plateOf({ kind, name, note, isSpeaking }: TagContent): HTMLElement {
  const isOtherPlayer = kind !== 'own' && kind !== 'ghost';
  const plate = elementOf('div', isOtherPlayer ? `plate name-tag ${kind}` : `plate ${kind}-tag`);
  if (isSpeaking) plate.append(elementOf('span', 'speaking-mark'));
  if (kind !== 'own') plate.append(elementOf('bdi', '', name));
  if (note) plate.append(elementOf('small', '', note));
  return plate;
}

function bubbleOf({ text, isLoneEmoji }: Bubble): HTMLElement {
  const bubble = elementOf('div', isLoneEmoji ? 'bubble lone-emoji' : 'bubble');
  bubble.append(elementOf('bdi', '', text));
  return bubble;
}

function elementOf(tagName: string, className: string, text = ''): HTMLElement {
  const element = document.createElement(tagName);
  element.className = className;
  element.textContent = text;
  return element;
}
