/** Rivals for someone who plays alone. They live on the server, and fly by the same `move` as a player. */
import { type Craft, type Input, STEP_HZ } from './game.ts';
import type { Match } from './match.ts';
import { move } from './move.ts';
import { distance, dot, scale, subtract, unit } from './vector.ts';

const NAMES = ['Bolt', 'Nut'];
const THROTTLE = 0.55;
const DASH_RANGE = 5;
/** The cosine of how far off its nose a drone will aim a dash. */
const DASH_AIM = 0.97;
const PARKED: Craft = {
  position: [0, 0],
  velocity: [0, 0],
  facing: [0, 1],
  teleports: 0,
  countdownSteps: 0,
  dashSteps: 0,
  stunSteps: 0,
  rechargeSteps: 0,
};

export class Drones {
  private readonly match: Match;

  constructor(match: Match) {
    this.match = match;
  }

  /** Brings them in if they are not there, and flies them for one step. */
  step(): void {
    for (const name of NAMES) {
      const { flyer } = this.match.racers.get(name) ?? this.match.add(name, { state: PARKED, frozen: false }, name);
      flyer.state = move({ ...flyer.state }, this.decide(flyer.state), { seconds: 1 / STEP_HZ });
    }
  }

  leave(): void {
    for (const name of NAMES) this.match.remove(name);
  }

  /** Heads for the nearest gem, and dashes at whoever is in the way. */
  private decide(craft: Craft): Input {
    const { position } = craft;
    const [nearest] = this.match.gems.positions.sort((a, b) => distance(a, position) - distance(b, position));
    const crafts = [...this.match.racers.values()].map(({ flyer }) => flyer.state);
    return {
      steer: nearest ? scale(unit(subtract(nearest, position)), THROTTLE) : [0, 0],
      dash: crafts.some((rival) => rival !== craft && isInSights(craft, rival)),
    };
  }
}

function isInSights({ position, facing }: Craft, rival: Craft): boolean {
  const bearing = unit(subtract(rival.position, position));
  return distance(rival.position, position) < DASH_RANGE && dot(bearing, facing) > DASH_AIM;
}
