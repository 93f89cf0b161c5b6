/** Damages JSON by its structure, so that most results parse and reach the checks of their meaning. */
import type { Dice } from '../dice.ts';
import { mutateBytes } from './bytes.ts';
import { mutateText } from './text.ts';

type Container = unknown[] | Record<string, unknown>;

const ANOTHER_CHANGE_CHANCE = 0.25;
const BROKEN_TEXT_CHANCE = 0.05;
const LITERAL_CHANCE = 0.05;
/** Too deep for `JSON.stringify`, and still within one message on the wire. */
const DEPTH = 8000;

const NUMBERS = [0, 1, -1, 2, 3, 0.5, 255, 4096, 65_536, 1e6, 2 ** 31, 2 ** 32, 2 ** 53, 1e-320, 1e39, -1e308];
const ODD_CONTAINERS: unknown[] = [[], {}, [[]], [null], { toString: 0 }, { length: 2 ** 32 }];
const ODD_VALUES = [null, true, false, 0, '', 'text', ...ODD_CONTAINERS];
const ODD_KEYS = ['__proto__', 'constructor', 'toString', 'toJSON', 'length', '0', ''];

/** What `JSON.stringify` cannot write. One of them takes the place of `LITERAL_MARK` in the text. */
const LITERALS = ['1e999', '-1e999', '-0', '9'.repeat(400), '"\\ud800"'];
const DEEP_LITERALS = ['['.repeat(DEPTH) + ']'.repeat(DEPTH), `${'{"a":'.repeat(DEPTH)}0${'}'.repeat(DEPTH)}`];
const DEEP_CHANCE = 0.03;
const LITERAL_MARK = '<literal>';

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

/** Gives texts that are each a damaged form of one of its seeds. */
export class JsonMutator {
  /** For each seed, the path to every value in it. */
  private readonly seeds: { value: unknown; paths: string[][] }[];
  /** The seeds' values by their key, to graft where they nearly fit. */
  private readonly byKey = new Map<string, unknown[]>();
  private readonly keys: string[];

  constructor(seeds: readonly unknown[]) {
    this.seeds = seeds.map((value) => ({ value, paths: this.survey(value, []) }));
    this.keys = [...this.byKey.keys()];
  }

  next(dice: Dice): string {
    const seed = dice.pick(this.seeds);
    let { value } = seed;
    do value = this.changeAt(value, dice.pick(seed.paths), dice);
    while (dice.chance(ANOTHER_CHANGE_CHANCE));
    const literal = () => dice.pick(dice.chance(DEEP_CHANCE) ? DEEP_LITERALS : LITERALS);
    const text = JSON.stringify(value).replace(`"${LITERAL_MARK}"`, literal);
    return dice.chance(BROKEN_TEXT_CHANCE) ? Buffer.from(mutateBytes(Buffer.from(text), dice)).toString() : text;
  }

  private survey(value: unknown, path: string[]): string[][] {
    const key = path.at(-1) ?? '';
    this.byKey.set(key, [...(this.byKey.get(key) ?? []), value]);
    const members = isContainer(value) ? Object.entries(value) : [];
    return [path, ...members.flatMap(([name, member]) => this.survey(member, [...path, name]))];
  }

  /** Copies only the containers on the way. Where an earlier change has cut the path short, this one is made there. */
  private changeAt(value: unknown, path: string[], dice: Dice, depth = 0): unknown {
    const key = path[depth];
    if (key === undefined || !isContainer(value) || !Object.hasOwn(value, key)) {
      return this.change(value, path[depth - 1] ?? '', dice);
    }
    const changed = this.changeAt((value as Record<string, unknown>)[key], path, dice, depth + 1);
    return Array.isArray(value) ? Object.assign([...value], { [key]: changed }) : { ...value, [key]: changed };
  }

  private change(value: unknown, key: string, dice: Dice): unknown {
    if (dice.chance(LITERAL_CHANCE)) return LITERAL_MARK;
    if (dice.chance(0.12)) return dice.pick(ODD_VALUES);
    if (dice.chance(0.15)) return this.graft(key, dice);
    if (typeof value === 'number') return changeNumber(value, dice);
    if (typeof value === 'string') return mutateText(value, dice);
    if (Array.isArray(value)) return changeList(value, dice);
    return isContainer(value) ? this.changeRecord(value, dice) : !value;
  }

  private graft(key: string, dice: Dice): unknown {
    return dice.pick(this.byKey.get(key) ?? ODD_VALUES);
  }

  private changeRecord(record: Container, dice: Dice): unknown {
    const members = Object.entries(record);
    if (dice.chance(0.5)) return Object.fromEntries(members.toSpliced(dice.below(members.length), 1));
    const key = dice.pick(dice.chance(0.2) ? ODD_KEYS : this.keys);
    return { ...record, [key]: this.graft(key, dice) };
  }
}

function changeNumber(value: number, dice: Dice): number {
  if (dice.chance(0.4)) return dice.pick(NUMBERS);
  return dice.pick([value + 1, value - 1, value + 4, value * 2, value / 2, value * 1000, -value, dice.below(8)]);
}

function changeList(items: unknown[], dice: Dice): unknown[] {
  const at = dice.below(items.length);
  if (dice.chance(0.4)) return items.toSpliced(at, 1);
  if (dice.chance(0.3)) return items.toReversed();
  return items.toSpliced(at, 0, ...Array(dice.pick([1, 1, 1, 2, 50])).fill(dice.pick(items)));
}
