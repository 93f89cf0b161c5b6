import { type Controls, NEUTRAL_CONTROLS, quote } from '@wingyard/game';
import { check, flag, numberFrom, type Rule, wholeNumberFrom } from '../settings/rules.ts';
import type { BotControls, WalkOptions } from './bot-types.ts';
import type { Point } from './steering.ts';
import { planWalk, type WalkStep } from './walk.ts';

const ANY_PLACE = numberFrom(-1e6, 1e6);
const CONTROL_RULES: Record<keyof BotControls, Rule<number | boolean>> = {
  forward: numberFrom(-1, 1),
  right: numberFrom(-1, 1),
  look: numberFrom(-1e6, 1e6),
  run: flag,
  handbrake: flag,
  climb: wholeNumberFrom(-1, 1),
  jump: flag,
  wave: flag,
  dance: flag,
  cheer: flag,
  bow: flag,
  exit: flag,
  upright: flag,
};
const RELEASED = { jump: false, wave: false, dance: false, cheer: false, bow: false, exit: false, upright: false };

interface Walk {
  target: Point;
  step(at: Point): WalkStep;
  resolve(): void;
  reject(error: Error): void;
}

/** Turns a script's orders into controls for each step. */
export class Pilot {
  #held: Controls = { ...NEUTRAL_CONTROLS };
  #walk: Walk | undefined;

  setControls(controls: Partial<BotControls>): void {
    const given = Object.entries(controls).filter(([, value]) => value !== undefined);
    const checked = given.map(([name, value]) => [name, check(name, value, ruleFor(name))]);
    if (given.some(([name]) => !(name in RELEASED))) this.abandonWalk('the bot was given new controls');
    Object.assign(this.#held, Object.fromEntries(checked));
  }

  async walkTo(place: Point, options: WalkOptions = {}): Promise<void> {
    if (place?.length !== 2) throw new Error('walkTo takes a place on the map, as [x, z].');
    const target: Point = [check('x', place[0], ANY_PLACE), check('z', place[1], ANY_PLACE)];
    if (options.withinMetres !== undefined) check('withinMetres', options.withinMetres, numberFrom(0.1, 1000));
    this.abandonWalk('the bot was sent elsewhere');
    return new Promise((resolve, reject) => {
      this.#walk = { target, step: planWalk(target, options), resolve, reject };
    });
  }

  /** Stops a walk, if there is one, and rejects its promise with `cause`. */
  abandonWalk(cause: string): void {
    const walk = this.#endWalk();
    walk?.reject(new Error(`The walk to [${walk.target.join(', ')}] ended because ${cause}.`));
  }

  /** `at` is null while the bot is not in the world. */
  nextStep(at: Point | null): Controls {
    if (this.#walk && at) this.#follow(this.#walk.step(at), at);
    const controls = { ...this.#held };
    Object.assign(this.#held, RELEASED);
    return controls;
  }

  #follow(step: WalkStep, at: Point): void {
    if (step === 'arrived') this.#endWalk()?.resolve();
    else if (step === 'blocked') this.abandonWalk(`the way is blocked at [${at.map((n) => n.toFixed(1)).join(', ')}]`);
    else Object.assign(this.#held, step, { right: 0 });
  }

  #endWalk(): Walk | undefined {
    const walk = this.#walk;
    this.#walk = undefined;
    if (walk) Object.assign(this.#held, { forward: 0, run: false });
    return walk;
  }
}

function ruleFor(name: string): Rule<number | boolean> {
  if (Object.hasOwn(CONTROL_RULES, name)) return CONTROL_RULES[name as keyof BotControls];
  throw new Error(`There is no control ${quote(name)}. The controls are ${Object.keys(CONTROL_RULES).join(', ')}.`);
}
