import { type BitReader, type BitWriter, bitsFor, WireError } from '../../wire/bits.ts';
import type { Lane } from '../../wire/lane.ts';

/**
 * The motion coder's state for one entity at one rate. Host and viewers each hold a copy and advance it in step,
 * so an update is coded once and its bits are spliced into every viewer's frame.
 */
export class Track {
  /** The latest level of each lane. */
  readonly values: Int32Array;
  /** How far each lane moved in the latest update; the short way round where it wraps. */
  readonly velocities: Int32Array;
  private readonly lanes: readonly Lane[];

  constructor(lanes: readonly Lane[]) {
    this.lanes = lanes;
    this.values = new Int32Array(lanes.length);
    this.velocities = new Int32Array(lanes.length);
  }

  /** Starts over, at rest at the first `lanes.length` entries of `values`. */
  reset(values: Int32Array): void {
    this.values.set(values.subarray(0, this.lanes.length));
    this.velocities.fill(0);
  }

  /** Codes the move to `next`, and one flag that is rarely set. */
  encode(next: Int32Array, flagged: boolean, out: BitWriter): void {
    out.flag(flagged);
    this.lanes.forEach((lane, index) => {
      const moved = shortest((next[index] as number) - (this.values[index] as number), lane);
      out.signed(moved - (this.velocities[index] as number));
      this.velocities[index] = moved;
      this.values[index] = next[index] as number;
    });
  }

  /** Reads exactly the bits of one `encode`, and returns its flag. */
  decode(input: BitReader): boolean {
    const flagged = input.flag();
    this.lanes.forEach((lane, index) => {
      const moved = (this.velocities[index] as number) + input.signed();
      const value = (this.values[index] as number) + moved;
      const level = lane.wraps ? (value + lane.levels) % lane.levels : value;
      if (level < 0 || level >= lane.levels) throw new WireError('a value is out of its range');
      this.velocities[index] = moved;
      this.values[index] = level;
    });
    return flagged;
  }

  /** Everything that a new viewer needs to follow the next update. */
  writeState(out: BitWriter): void {
    this.lanes.forEach((lane, index) => {
      out.bits(this.values[index] as number, bitsFor(lane.levels));
      out.signed(this.velocities[index] as number);
    });
  }

  readState(input: BitReader): void {
    this.lanes.forEach((lane, index) => {
      this.values[index] = input.bits(bitsFor(lane.levels));
      this.velocities[index] = input.signed();
    });
  }
}

function shortest(moved: number, lane: Lane): number {
  return lane.wraps ? moved - lane.levels * Math.round(moved / lane.levels) : moved;
}
