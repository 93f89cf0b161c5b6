/** The symbols on a map, as SVG paths round their own origin in CSS pixels. Both the canvas and the legend draw them. */
export const INK = '#15304b';
export const RIM = '#ffffff';

export interface Mark {
  body: string;
  color: string;
  /** Drawn in white on the body. */
  glyph?: string;
  outline: string;
}

const BADGE = 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0';

export const MARKS = {
  me: { body: 'M0-9 7 7.5 0 4-7 7.5z', color: '#d23c1e', outline: RIM },
  player: { body: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0', color: '#ffc83d', outline: INK },
  car: {
    body: BADGE,
    color: '#126bad',
    glyph: 'M-3-4h6l1.5 3.2H5.2v5H2.8V2.8h-5.6v1.4h-2.4v-5h.7zM-2.2-2.8l-.9 2h6.2l-.9-2z',
    outline: RIM,
  },
  plane: {
    body: BADGE,
    color: '#6b49c8',
    glyph: 'M0-6 1.2-4.5v2.3L5.8.6v1.5L1.2 1v2.2l1.5 1.3v1L0 4.8l-2.7.7v-1l1.5-1.3V1l-4.6 1.1V.6l4.6-2.8v-2.3z',
    outline: RIM,
  },
  start: { body: BADGE, color: INK, glyph: 'M-3.4-4.8h8L2.6-2l2 2.8h-6.5V5h-1.5z', outline: RIM },
} satisfies Record<string, Mark>;

export type MarkName = keyof typeof MARKS;

export const OUTLINE_PX = 3;
