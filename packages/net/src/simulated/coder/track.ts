import { type BitReader, type BitWriter, bitsFor, WireError } from '../../wire/bits.ts';
import type { Lane } from '../../wire/lane.ts';
import { EMPTY_KEY, extendKey, flagSymbol, GROUP_LANES, groupCode, SYMBOL_BITS, writeSymbol } from './group-code.ts';
import { contextOf, HISTORY_AT_REST, HISTORY_DEPTH, recall, remember } from './history.ts';
import { ESCAPE, escapeOrderOf, guessResidual, missOf, rankOf, shapeOf, shiftOf, symbolOf } from './plan.ts';
import { PLAN_DIGITS } from './trained.ts';

const PLANS = Uint16Array.from(PLAN_DIGITS.match(/\w{3}/g) ?? [], (digits) => Number.parseInt(digits, 32));

// A lane's three numbers: its latest level, how far that last moved (the short way round where it wraps), and its history.
const VALUE = 0;
const VELOCITY = 1;
const HISTORY = 2;
const STRIDE = 3;

/** Scratch space for the group being coded. */
const groupPlans = new Int32Array(GROUP_LANES);
const groupRanks = new Int32Array(GROUP_LANES);

/**
 * The motion coder's state for one entity at one rate. Host and viewers each hold a copy and advance it in step,
 * so an update is coded once and its bits are spliced into every viewer's frame.
 *
 * A lane's history picks a trained plan, which guesses the next change of velocity. Only the miss is sent.
 */
export class Track {
  /** One plain array, because a host has thousands of tracks, and each further object is a cache miss. */
  private readonly memory: number[];
  private readonly lanes: readonly Lane[];

  constructor(lanes: readonly Lane[]) {
    this.lanes = lanes;
    this.memory = Array.from({ length: STRIDE * lanes.length }, (_, at) =>
      at % STRIDE === HISTORY ? HISTORY_AT_REST : 0,
    );
  }

  /** Whether no lane moved in the latest update. */
  get isStill(): boolean {
    for (let at = VELOCITY; at < this.memory.length; at += STRIDE) if (this.memory[at] !== 0) return false;
    return true;
  }

  levelOf(lane: number): number {
    return this.memory[STRIDE * lane + VALUE] as number;
  }

  velocityOf(lane: number): number {
    return this.memory[STRIDE * lane + VELOCITY] as number;
  }

  /** Starts over, at rest at the first `lanes.length` entries of `values`. */
  reset(values: Int32Array): void {
    for (let index = 0; index < this.lanes.length; index++)
      this.store(index, values[index] as number, 0, HISTORY_AT_REST);
  }

  /** Codes the move to `next`, and one flag that is rarely set. */
  encode(next: Int32Array, flagged: boolean, out: BitWriter): void {
    this.encodeGroup(0, next, flagged, out);
    for (let first = GROUP_LANES; first < this.lanes.length; first += GROUP_LANES) {
      this.encodeGroup(first, next, false, out);
    }
  }

  /** Reads exactly the bits of one `encode`, and returns its flag. */
  decode(input: BitReader): boolean {
    const flagged = this.decodeGroup(0, input);
    for (let first = GROUP_LANES; first < this.lanes.length; first += GROUP_LANES) {
      if (this.decodeGroup(first, input)) throw new WireError('a flag is out of place');
    }
    return flagged;
  }

  /** Everything that a new viewer needs to follow the next update. */
  writeState(out: BitWriter): void {
    for (let index = 0; index < this.lanes.length; index++) {
      out.bits(this.levelOf(index), bitsFor((this.lanes[index] as Lane).levels));
      out.signed(this.velocityOf(index));
      for (let age = HISTORY_DEPTH - 1; age >= 0; age--) out.signed(recall(this.historyOf(index), age));
    }
  }

  readState(input: BitReader): void {
    for (let index = 0; index < this.lanes.length; index++) {
      const { levels } = this.lanes[index] as Lane;
      const value = input.bits(bitsFor(levels));
      const velocity = input.signed();
      if (value >= levels || Math.abs(velocity) >= levels) throw new WireError('a value is out of its range');
      let history = HISTORY_AT_REST;
      for (let age = 0; age < HISTORY_DEPTH; age++) history = remember(history, input.signed());
      this.store(index, value, velocity, history);
    }
  }

  private historyOf(lane: number): number {
    return this.memory[STRIDE * lane + HISTORY] as number;
  }

  private store(lane: number, value: number, velocity: number, history: number): void {
    this.memory[STRIDE * lane + VALUE] = value | 0;
    this.memory[STRIDE * lane + VELOCITY] = velocity | 0;
    this.memory[STRIDE * lane + HISTORY] = history;
  }

  private encodeGroup(first: number, next: Int32Array, flagged: boolean, out: BitWriter): void {
    const { memory, lanes } = this;
    const count = Math.min(GROUP_LANES, lanes.length - first);
    let key = EMPTY_KEY;
    let joint = 0;
    let tails = 0;
    for (let slot = 0; slot < count; slot++) {
      const index = first + slot;
      const at = STRIDE * index;
      const history = memory[at + HISTORY] as number;
      const velocity = memory[at + VELOCITY] as number;
      const plan = planFor(history, velocity);
      const moved = shortest((next[index] as number) - (memory[at + VALUE] as number), lanes[index] as Lane);
      const rank = rankOf(plan, (moved - velocity - guessResidual(plan, history, velocity)) | 0);
      const symbol = symbolOf(plan, rank);
      memory[at + VALUE] = next[index] as number;
      memory[at + VELOCITY] = moved;
      memory[at + HISTORY] = remember(history, moved - velocity);
      groupPlans[slot] = plan;
      groupRanks[slot] = rank;
      key = extendKey(key, shapeOf(plan));
      joint = (joint << SYMBOL_BITS) | symbol;
      tails |= Number(symbol === ESCAPE) | shiftOf(plan);
    }
    if (flagged) writeSymbol(key, flagSymbol(count), out);
    writeSymbol(key, joint, out);
    if (tails === 0) return;
    for (let slot = 0; slot < count; slot++) writeTail(groupPlans[slot] as number, groupRanks[slot] as number, out);
  }

  private decodeGroup(first: number, input: BitReader): boolean {
    const count = Math.min(GROUP_LANES, this.lanes.length - first);
    let key = EMPTY_KEY;
    for (let slot = 0; slot < count; slot++) {
      const plan = planFor(this.historyOf(first + slot), this.velocityOf(first + slot));
      groupPlans[slot] = plan;
      key = extendKey(key, shapeOf(plan));
    }
    const code = groupCode(key);
    const opening = code.read(input);
    const flagged = opening === flagSymbol(count);
    const joint = flagged ? code.read(input) : opening;
    if (joint === flagSymbol(count)) throw new WireError('a flag is out of place');
    for (let slot = 0; slot < count; slot++) {
      const plan = groupPlans[slot] as number;
      const symbol = (joint >> (SYMBOL_BITS * (count - 1 - slot))) & ESCAPE;
      this.move(first + slot, plan, missOf(plan, readRank(plan, symbol, input)));
    }
    return flagged;
  }

  /** Applies a miss that came off the wire. */
  private move(index: number, plan: number, miss: number): void {
    const { levels, wraps } = this.lanes[index] as Lane;
    const history = this.historyOf(index);
    const velocity = this.velocityOf(index);
    const moved = (velocity + guessResidual(plan, history, velocity) + miss) | 0;
    const reached = this.levelOf(index) + moved;
    const value = wraps ? (reached + levels) % levels : reached;
    if (value < 0 || value >= levels || Math.abs(moved) >= levels) throw new WireError('a value is out of its range');
    this.store(index, value, moved, remember(history, moved - velocity));
  }
}

function planFor(history: number, velocity: number): number {
  return PLANS[contextOf(history, velocity)] as number;
}

function shortest(moved: number, { levels, wraps }: Lane): number {
  if (!wraps) return moved;
  if (2 * moved >= levels) return moved - levels;
  return 2 * moved < -levels ? moved + levels : moved;
}

/** Writes what a lane's symbol leaves unsaid of its rank. */
function writeTail(plan: number, rank: number, out: BitWriter): void {
  const shift = shiftOf(plan);
  if (rank >>> shift < ESCAPE) {
    if (shift > 0) out.bits(rank & ((1 << shift) - 1), shift);
    return;
  }
  const excess = rank - (ESCAPE << shift);
  const lowBits = shift + escapeOrderOf(plan);
  out.count(excess >>> lowBits);
  out.bits(excess & ((1 << lowBits) - 1), lowBits);
}

function readRank(plan: number, symbol: number, input: BitReader): number {
  const shift = shiftOf(plan);
  if (symbol < ESCAPE) return shift > 0 ? (symbol << shift) | input.bits(shift) : symbol;
  const lowBits = shift + escapeOrderOf(plan);
  const excess = (input.count() << lowBits) | input.bits(lowBits);
  return (excess + (ESCAPE << shift)) | 0;
}
