/** What players can say. */

/** In characters as a reader counts them. */
export const CHAT_LIMIT = 200;
/** What those characters may add up to in Unicode code points. */
export const CHAT_CODE_POINT_LIMIT = 2000;
export const MAX_PHRASES = 24;
export const PHRASE_LIMIT = 60;

export const CHAT_MODES = ['free', 'presets', 'off'] as const;

export type ChatMode = (typeof CHAT_MODES)[number];

/** These and a world's phrases are its presets. */
export const EMOJI: readonly string[] = [
  ...['👋', '😀', '😂', '😮', '😢', '😎', '👍', '👎', '👏', '🙏'],
  ...['❤️', '🎉', '🔥', '⭐', '❓', '🚗', '✈️', '🏠'],
];

export const DEFAULT_PHRASES: readonly string[] = [
  ...['Hello!', 'Follow me', 'Wait for me', 'Hop in!', 'Race you!', 'Look at this'],
  ...['Nice build!', 'Yes', 'No', 'Thanks!', 'Sorry!', 'Back soon', 'Bye!'],
];
