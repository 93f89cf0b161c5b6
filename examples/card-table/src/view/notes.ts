import type { TurnClient } from '@wingyard/net';
import { element, make } from './page.ts';

export function showConnection({ status, closeReason }: Pick<TurnClient, 'status' | 'closeReason'>): void {
  const banner = element('#banner');
  banner.hidden = status === 'online';
  banner.textContent = status === 'closed' ? (closeReason?.message ?? '') : 'Reconnecting… Your seat is kept.';
}

/** The style fades it out. */
export function showRefusal({ message }: Error): void {
  element('#refusal').replaceChildren(make('span', '', message));
}

export function showTimeLeft(leftMs: number | null, turnMs: number | null): void {
  const bar = element('#timer');
  bar.style.visibility = leftMs === null ? 'hidden' : 'visible';
  if (leftMs !== null && turnMs) bar.style.setProperty('--left', String(leftMs / turnMs));
}
