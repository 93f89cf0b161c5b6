/** Finds which of a file's clips is meant for each animation, from their names alone. */
import { ANIMATIONS, type Animation } from '@wingyard/game';

/** The words that name each animation, best first. */
const WORDS: Record<Animation, readonly string[]> = {
  idle: ['idle', 'idling', 'stand', 'standing', 'survey', 'breathe', 'breathing', 'rest', 'wait', 'waiting'],
  walk: ['walk', 'walking', 'walkcycle', 'move', 'moving', 'trot'],
  run: ['run', 'running', 'runcycle', 'sprint', 'sprinting', 'jog', 'jogging', 'gallop'],
  jump: ['jump', 'jumping', 'leap', 'hop', 'fall', 'falling'],
  wave: ['wave', 'waving', 'hello', 'greet', 'greeting'],
  dance: ['dance', 'dancing'],
  cheer: ['cheer', 'cheering', 'victory', 'celebrate', 'celebration', 'clap', 'clapping', 'thumbs'],
  bow: ['bow', 'bowing', 'yes', 'nod'],
  death: ['death', 'die', 'dying', 'dead', 'defeat', 'defeated'],
};

/** They say nothing against a clip: `Walk_Forward_Loop` is the plain walk, where `Walk_Back` is not. */
const NEUTRAL_WORDS = new Set(['loop', 'cycle', 'forward', 'forwards', 'fwd', 'in', 'place', 'anim', 'action']);
const ALL_WORDS = new Set(Object.values(WORDS).flat());

/** What counts against a clip. Each step down a list in `WORDS` costs 1. */
const OTHER_WORD_COST = 10;
const OTHER_ANIMATION_COST = 100;

/** Gives indices into `names`. An animation that no name suggests is left out. */
export function matchClips(names: readonly string[]): Map<Animation, number> {
  const wordLists = names.map(wordsOf);
  const matches = new Map<Animation, number>();
  for (const animation of ANIMATIONS) {
    const costs = wordLists.map((words) => costOf(words, WORDS[animation]));
    const least = costs.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    if (Number.isFinite(least)) matches.set(animation, costs.indexOf(least));
  }
  return matches;
}

/** Splits at changes of case and at whatever is not a letter: `Armature|FastRun_01` is armature, fast, run. */
function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/([A-Z])([A-Z][a-z])/g, '$1 $2');
  const words = spaced.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.filter((word) => !NEUTRAL_WORDS.has(word));
}

function costOf(words: string[], wanted: readonly string[]): number {
  const rank = wanted.findIndex((word) => words.includes(word));
  if (rank === -1) return Number.POSITIVE_INFINITY;
  const others = words.filter((word) => !wanted.includes(word));
  return others.reduce((cost, word) => cost + (ALL_WORDS.has(word) ? OTHER_ANIMATION_COST : OTHER_WORD_COST), rank);
}
