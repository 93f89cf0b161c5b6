/** One entity's stream at one rate. The host and each viewer hold the same state and advance it together. */
import type { BitReader, BitWriter } from '../../wire/bits.ts';
import type { AnyValues } from '../../wire/field.ts';
import { Track } from '../coder/track.ts';
import type { Layout } from './kind.ts';

/** After this many updates without change an entity sleeps, and costs nothing until it is woken. */
const STILL_UPDATES_TO_SLEEP = 7;
const STILL_BITS = 3;

export class Tier {
  private readonly layout: Layout;
  private readonly track: Track;
  private readonly stepped: unknown[];
  /** Scratch space, which every tier of this layout shares. */
  private readonly levels: Int32Array;
  private readonly teleportIndex: number;
  private stillUpdates = 0;

  constructor(layout: Layout) {
    this.layout = layout;
    this.track = new Track(layout.lanes);
    this.levels = layout.levels;
    this.stepped = layout.stepped.map(({ field }) => field.initial);
    this.teleportIndex = layout.stepped.findIndex(({ field }) => field.role === 'teleports');
  }

  get isAsleep(): boolean {
    return this.stillUpdates === STILL_UPDATES_TO_SLEEP;
  }

  /** Reading an array at -1 takes the engine's slow path. */
  private get teleports(): unknown {
    return this.teleportIndex < 0 ? 0 : this.stepped[this.teleportIndex];
  }

  /** Begins at rest in `state`. */
  start(state: AnyValues): void {
    this.quantize(state);
    this.track.reset(this.levels);
    for (const [index, { key, field }] of this.layout.stepped.entries()) this.stepped[index] = field.round(state[key]);
  }

  /** Codes the change to `state`. False, with nothing written, when the entity sleeps on. */
  encode(state: AnyValues, out: BitWriter): boolean {
    this.quantize(state);
    const changed = this.anySteppedChange(state);
    if (this.isAsleep && !changed && !this.hasMoved()) return false;
    const teleports = this.teleports;
    this.track.encode(this.levels, changed, out);
    if (changed) this.writeSteppedChanges(state, out);
    this.finishUpdate(changed, teleports);
    return true;
  }

  decode(input: BitReader): void {
    const teleports = this.teleports;
    const changed = this.track.decode(input);
    if (changed) {
      for (const [index, { field }] of this.layout.stepped.entries()) {
        if (input.flag()) this.stepped[index] = field.read(input);
      }
    }
    this.finishUpdate(changed, teleports);
  }

  /** All that a viewer needs to follow from here. */
  writeState(out: BitWriter): void {
    this.track.writeState(out);
    out.bits(this.stillUpdates, STILL_BITS);
    let index = 0;
    for (const { field } of this.layout.stepped) field.write(out, this.stepped[index++]);
  }

  readState(input: BitReader): void {
    this.track.readState(input);
    this.stillUpdates = input.bits(STILL_BITS);
    for (const [index, { field }] of this.layout.stepped.entries()) this.stepped[index] = field.read(input);
  }

  /** Writes the latest values into `state`, reusing its arrays. */
  restore(state: AnyValues): void {
    this.restoreFrom(this.currentLevels(), state);
  }

  /** The same for one update earlier, which lets an entity that enters view be interpolated at once. */
  restorePrevious(state: AnyValues): void {
    for (const [index, lane] of this.layout.lanes.entries()) {
      const level = this.track.levelOf(index) - this.track.velocityOf(index);
      this.levels[index] = lane.wraps ? (level + lane.levels) % lane.levels : level;
    }
    this.restoreFrom(this.levels, state);
  }

  private currentLevels(): Int32Array {
    const { levels, track } = this;
    for (let lane = 0; lane < levels.length; lane++) levels[lane] = track.levelOf(lane);
    return levels;
  }

  private restoreFrom(levels: Int32Array, state: AnyValues): void {
    const { moving, stepped, absent } = this.layout;
    for (const { key, motion, at } of moving) state[key] = motion.restore(levels, at, state[key]);
    let index = 0;
    for (const { key } of stepped) state[key] = this.stepped[index++];
    for (const { key, field } of absent) state[key] = field.round(field.initial);
  }

  private quantize(state: AnyValues): void {
    for (const { key, motion, at } of this.layout.moving) motion.quantize(state[key], this.levels, at);
  }

  private hasMoved(): boolean {
    const { levels, track } = this;
    for (let lane = 0; lane < levels.length; lane++) if (track.levelOf(lane) !== levels[lane]) return true;
    return false;
  }

  private isSteppedChanged(index: number, state: AnyValues): boolean {
    const { key, field } = this.layout.stepped[index] as Layout['stepped'][number];
    return state[key] !== this.stepped[index] && !field.equals(field.round(state[key]), this.stepped[index]);
  }

  private anySteppedChange(state: AnyValues): boolean {
    for (let index = 0; index < this.stepped.length; index++) if (this.isSteppedChanged(index, state)) return true;
    return false;
  }

  private writeSteppedChanges(state: AnyValues, out: BitWriter): void {
    for (const [index, { key, field }] of this.layout.stepped.entries()) {
      const changed = this.isSteppedChanged(index, state);
      out.flag(changed);
      if (!changed) continue;
      this.stepped[index] = field.round(state[key]);
      field.write(out, this.stepped[index]);
    }
  }

  private finishUpdate(changed: boolean, teleportsBefore: unknown): void {
    const { track } = this;
    // A teleport says nothing about where the entity goes next.
    if (changed && this.teleports !== teleportsBefore) track.reset(this.currentLevels());
    const isStill = !changed && track.isStill;
    this.stillUpdates = isStill ? Math.min(STILL_UPDATES_TO_SLEEP, this.stillUpdates + 1) : 0;
  }
}
