/** Checks of how the interface is laid out and labelled. */
import type { Player } from './player.ts';

export interface Screen {
  width: number;
  height: number;
  /** What a notch, rounded corners or a home bar take from each edge. */
  insets: { top: number; right: number; bottom: number; left: number };
}

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

export const PHONES: Screen[] = [
  { width: 390, height: 844, insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 320, height: 568, insets: { ...NO_INSETS, top: 20 } },
  { width: 568, height: 320, insets: NO_INSETS },
];

export async function useScreen({ page, session }: Player, { width, height, insets }: Screen): Promise<void> {
  await page.setViewportSize({ width, height });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** Runs in the page. Gives a sentence for each fault in the top dialog, or with none open, in the whole interface. */
export function findFaults({ width, height, insets }: Screen): string[] {
  const TARGET_PX = 44;
  const CONTROLS = 'button, a, input, select';
  const PANELS = '.hint, .prompt, .gauges, .stick-base, .chat-menu, .recent-lines, .logo, .welcome > .card';
  const dialog = [...document.querySelectorAll(':modal')].at(-1);
  const shown = (selector: string) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: !dialog }),
    );
  const nameOf = (element) => element.ariaLabel || element.labels?.[0]?.textContent || element.textContent;
  const describe = (element) => `"${nameOf(element).slice(0, 24)}" (${element.className})`;
  const faults: string[] = [];

  for (const control of shown(CONTROLS)) {
    const box = (
      control.matches('[type=checkbox], [type=radio]') ? control.closest('label') : control
    ).getBoundingClientRect();
    if (!nameOf(control).trim()) faults.push(`${control.outerHTML} has no label`);
    if (Math.min(box.width, box.height) < TARGET_PX - 0.5) faults.push(`${describe(control)} is too small`);
  }
  for (const element of shown('.card, .tab-panel, .tabs, .legend, .hint')) {
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${describe(element)} spills sideways`);
  }

  const all = dialog ? [dialog] : shown(`${CONTROLS}, ${PANELS}`);
  const parts = all.filter((part) => !all.some((other) => other !== part && other.contains(part)));
  for (const [index, part] of parts.entries()) {
    const { top, right, bottom, left } = part.getBoundingClientRect();
    const isInside =
      top >= insets.top && left >= insets.left && right <= width - insets.right && bottom <= height - insets.bottom;
    if (!isInside) faults.push(`${describe(part)} is outside the safe area`);
    for (const other of parts.slice(index + 1)) {
      const box = other.getBoundingClientRect();
      const overlapPx = Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top);
      if (overlapPx > 0.5) faults.push(`${describe(part)} overlaps ${describe(other)}`);
    }
  }

  const isPlaying = document.querySelector('.hud') && !document.querySelector('dialog');
  const inMiddle = document.elementFromPoint(width / 2, height / 2 - 1);
  if (isPlaying && !inMiddle.matches('#surface')) faults.push(`${describe(inMiddle)} takes touches in the middle`);
  return faults.map((fault) => `${width}x${height}: ${fault}`);
}
