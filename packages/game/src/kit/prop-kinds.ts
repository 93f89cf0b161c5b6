/** The built-in pieces that can be pushed. Movers pass through them, and what is stored is where each was placed. */
export const PROP_KINDS = ['crate', 'ball', 'cone', 'barrel'] as const;

export type PropKind = (typeof PROP_KINDS)[number];

export function isPropKind(asset: string): asset is PropKind {
  return PROP_KINDS.includes(asset as PropKind);
}
