/** Trains the motion coder: the cheapest plan for each context, and the few shapes that all plans share. */
import { CONTEXT_COUNT, contextOf, HISTORY_AT_REST, remember } from '../src/simulated/coder/history.ts';
import {
  ESCAPE,
  GUESS_COUNT,
  guessResidual,
  MAX_ESCAPE_ORDER,
  MAX_SHIFT,
  packPlan,
  rankOf,
  SYMBOL_COUNT,
} from '../src/simulated/coder/plan.ts';
import { trainingLanes } from './training-motion.ts';

const SEED = 20_240_607;
const MOVER_COUNT = 3000;
/** A context's samples are thinned evenly to this many, and weighted to make up for it. */
const MAX_SAMPLES = 1500;
const ROUNDS = 12;
/** Costs are whole numbers of these parts of a bit, so that no engine's last digit of a logarithm decides a tie. */
const COST_PER_BIT = 64;
const CHANCE_TOTAL = 256;
const FIRST_SHAPES = [
  [250, 2, 2, 2],
  [215, 25, 10, 6],
  [160, 80, 8, 8],
  [125, 115, 8, 8],
  [130, 60, 46, 20],
  [70, 60, 50, 76],
];

interface Sample {
  history: number;
  velocity: number;
  residual: number;
}

/** A plan short of its shape, and how it would have coded one context's samples. */
interface Candidate {
  plan: number;
  symbolCounts: number[];
  tailBits: number;
}

interface Context {
  /** How many samples each kept one stands for. */
  weight: number;
  candidates: Candidate[];
}

interface Choice {
  shape: number;
  candidate: Candidate;
  weight: number;
}

export interface Training {
  shapes: number[][];
  plans: number[];
}

function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, index) => index);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function gatherSamples(): Sample[][] {
  const byContext = Array.from({ length: CONTEXT_COUNT }, (): Sample[] => []);
  for (const levels of trainingLanes(MOVER_COUNT, SEED)) {
    let history = HISTORY_AT_REST;
    let velocity = 0;
    for (let at = 1; at < levels.length; at++) {
      const residual = ((levels[at] as number) - (levels[at - 1] as number) - velocity) | 0;
      byContext[contextOf(history, velocity)]?.push({ history, velocity, residual });
      history = remember(history, residual);
      velocity += residual;
    }
  }
  return byContext;
}

/** The length of `BitWriter.count(value)`. */
function countBits(value: number): number {
  return 2 * (32 - Math.clz32(value + 1)) - 1;
}

/** Codes the ranks at one shift, with the escape order that suits them best. */
function tryShift(timesByRank: Map<number, number>, guess: number, mirror: number, shift: number): Candidate {
  const symbolCounts = new Array<number>(SYMBOL_COUNT).fill(0);
  const escapeBits = new Array<number>(MAX_ESCAPE_ORDER + 1).fill(0);
  for (const [rank, times] of timesByRank) {
    const excess = (rank >>> shift) - ESCAPE;
    const symbol = Math.min(rank >>> shift, ESCAPE);
    symbolCounts[symbol] = (symbolCounts[symbol] as number) + times;
    for (let order = 0; excess >= 0 && order < escapeBits.length; order++) {
      escapeBits[order] = (escapeBits[order] as number) + times * (order + countBits(excess >>> order));
    }
  }
  const fewest = Math.min(...escapeBits);
  const plan = packPlan({ shape: 0, shift, escapeOrder: escapeBits.indexOf(fewest), mirror, guess });
  return { plan, symbolCounts, tailBits: fewest + shift * sum(symbolCounts) };
}

function tryGuess(samples: Sample[], guess: number, mirror: number): Candidate[] {
  const plan = packPlan({ shape: 0, shift: 0, escapeOrder: 0, mirror, guess });
  const timesByRank = new Map<number, number>();
  for (const { history, velocity, residual } of samples) {
    const rank = rankOf(plan, residual - guessResidual(plan, history, velocity));
    timesByRank.set(rank, (timesByRank.get(rank) ?? 0) + 1);
  }
  return upTo(MAX_SHIFT).map((shift) => tryShift(timesByRank, guess, mirror, shift));
}

function studyContext(samples: Sample[]): Context {
  const weight = Math.max(1, Math.ceil(samples.length / MAX_SAMPLES));
  const kept = samples.filter((_, index) => index % weight === 0);
  const candidates = upTo(GUESS_COUNT - 1).flatMap((guess) => [
    ...tryGuess(kept, guess, 0),
    ...tryGuess(kept, guess, 1),
  ]);
  return { weight, candidates };
}

/** Every symbol counts once more than it was seen, so that a rare context gets a cautious shape. */
function costOf({ symbolCounts, tailBits }: Candidate, symbolCosts: number[]): number {
  let cost = tailBits * COST_PER_BIT;
  for (let symbol = 0; symbol < symbolCounts.length; symbol++) {
    cost += ((symbolCounts[symbol] as number) + 1) * (symbolCosts[symbol] as number);
  }
  return cost;
}

function choosePlan({ candidates, weight }: Context, costsByShape: number[][]): Choice {
  let best = { shape: 0, candidate: candidates[0] as Candidate, weight };
  let least = Number.POSITIVE_INFINITY;
  for (const [shape, symbolCosts] of costsByShape.entries()) {
    for (const candidate of candidates) {
      const cost = costOf(candidate, symbolCosts);
      if (cost >= least) continue;
      least = cost;
      best = { shape, candidate, weight };
    }
  }
  return best;
}

function choosePlans(contexts: Context[], shapes: number[][]): Choice[] {
  const costOfChance = (chance: number) => Math.round(COST_PER_BIT * Math.log2(CHANCE_TOTAL / chance));
  const costsByShape = shapes.map((chances) => chances.map(costOfChance));
  return contexts.map((context) => choosePlan(context, costsByShape));
}

/** The chances of the symbols in the contexts that chose one shape: each at least 1, and `CHANCE_TOTAL` in all. */
function fitShape(choices: Choice[]): number[] {
  const counts = upTo(ESCAPE).map((symbol) =>
    sum(choices.map(({ candidate, weight }) => weight * (candidate.symbolCounts[symbol] as number))),
  );
  const total = Math.max(1, sum(counts));
  const others = counts.slice(1).map((count) => Math.max(1, Math.round((CHANCE_TOTAL * count) / total)));
  return [CHANCE_TOTAL - sum(others), ...others];
}

/** Lloyd's method: plans pick their shapes, then shapes fit their plans, in turns. */
export function trainCoder(): Training {
  const contexts = gatherSamples().map(studyContext);
  let shapes = FIRST_SHAPES;
  for (let round = 0; round < ROUNDS; round++) {
    const choices = choosePlans(contexts, shapes);
    shapes = shapes.map((_, shape) => fitShape(choices.filter((choice) => choice.shape === shape)));
  }
  return { shapes, plans: choosePlans(contexts, shapes).map(({ candidate, shape }) => candidate.plan | shape) };
}
