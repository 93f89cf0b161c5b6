import { withDefaults } from '../../settings.ts';
import { MAX_SEATS, MAX_TURN_MS } from '../wire.ts';

export interface TurnSettings {
  /** The fewest players that a game starts with. Default 2. */
  minSeats: number;
  /** At most 32. Default: `minSeats`. */
  maxSeats: number;
  /** Those who wait for a seat count too. Default 32. */
  maxSpectators: number;
  /** The time for each action, after which the `timeout` rule is applied. Default 0: no limit. */
  turnMs: number;
  /** How long a player may keep a ready one waiting before they are kicked. Default 0: no limit. */
  readyWithinMs: number;
}

export function checkSettings(options: Partial<TurnSettings> & { timeout?: unknown }): TurnSettings {
  const defaults = { minSeats: 2, maxSeats: options.minSeats ?? 2, maxSpectators: 32, turnMs: 0, readyWithinMs: 0 };
  const settings = withDefaults(defaults, options);
  const checkWhole = (name: keyof TurnSettings, min: number, max: number) => {
    const value = settings[name];
    if (Number.isInteger(value) && value >= min && value <= max) return;
    throw new RangeError(`The option ${name} must be a whole number from ${min} to ${max}, not ${value}.`);
  };
  checkWhole('minSeats', 1, MAX_SEATS);
  checkWhole('maxSeats', settings.minSeats, MAX_SEATS);
  checkWhole('maxSpectators', 0, 2 ** 16);
  checkWhole('turnMs', 0, MAX_TURN_MS);
  checkWhole('readyWithinMs', 0, MAX_TURN_MS);
  if (settings.turnMs > 0 && !options.timeout) {
    throw new TypeError('The option turnMs needs a `timeout` rule, to say what happens when the time runs out.');
  }
  return settings;
}
