/** Pick-ups, bumps and rounds. Only the server decides these, so nothing here is predicted. */
import type { Entity, EntityStateOf, Random, Room } from '@wingyard/net';
import { type Arena, type Craft, STEP_HZ } from './game.ts';
import { Gems } from './gems.ts';
import { CRAFT_RADIUS, STARTING_PADS } from './move.ts';
import { Scoreboard } from './scoreboard.ts';
import { distance, scale, subtract, unit, type Vector } from './vector.ts';

const COUNTDOWN_STEPS = 3 * STEP_HZ;
const BREAK_STEPS = 4 * STEP_HZ;
const STUN_STEPS = 50;
const KNOCK_SPEED = 26;
/** More than touching, since a player aims at where a rival was a moment ago. */
const BUMP_REACH = CRAFT_RADIUS * 2.5;
const MOST_SPILLED = 3;

/** A player or a drone. */
interface Flyer {
  state: Readonly<Craft>;
  readonly frozen: boolean;
}

interface Racer {
  readonly key: string;
  readonly flyer: Flyer;
  /** What the others see of them. */
  readonly craft: Entity<EntityStateOf<Arena, 'craft'>>;
}

export class Match {
  readonly racers = new Map<string, Racer>();
  readonly gems: Gems;
  readonly scores: Scoreboard;
  private readonly room: Room<Arena>;
  private readonly roundSteps: number;
  private round = { isOver: false, startStep: 0, endStep: 0, winners: [] as string[] };

  constructor(room: Room<Arena>, roundSeconds: number, random: Random) {
    this.room = room;
    this.roundSteps = roundSeconds * STEP_HZ;
    this.gems = new Gems(room, random);
    this.scores = new Scoreboard(room.collections.pilots);
    this.startRound();
  }

  add(key: string, flyer: Flyer, name: string): Racer {
    const racer = { key, flyer, craft: this.room.spawn('craft', { pilot: key }) };
    this.racers.set(key, racer);
    this.scores.add(key, name);
    this.putOnPad(racer);
    return racer;
  }

  remove(key: string): void {
    this.racers.get(key)?.craft.remove();
    this.racers.delete(key);
    this.scores.remove(key);
  }

  startRound(): void {
    const startStep = this.room.step + COUNTDOWN_STEPS;
    this.announce({ isOver: false, startStep, endStep: startStep + this.roundSteps, winners: [] });
    this.gems.reset();
    for (const racer of this.racers.values()) {
      this.scores.update(racer.key, { score: 0 });
      this.putOnPad(racer);
    }
  }

  step(): void {
    if (!this.round.isOver) this.play();
    for (const racer of this.racers.values()) show(racer);
    if (this.room.step < this.round.endStep) return;
    if (this.round.isOver) this.startRound();
    else this.endRound();
  }

  private play(): void {
    const everyone = [...this.racers.values()];
    // Someone whose link has dropped is frozen, and can neither gain nor lose.
    const active = everyone.filter(({ flyer }) => !flyer.frozen);
    for (const { key, flyer } of active) {
      for (const rival of active) {
        if (isHit(rival.flyer.state, flyer.state)) this.bump(rival, flyer.state.position);
      }
      if (flyer.state.stunSteps === 0) this.scores.award(key, this.gems.collect(flyer.state.position));
    }
    this.gems.refill(everyone.map(({ flyer }) => flyer.state.position));
  }

  private bump({ key, flyer }: Racer, from: Vector): void {
    const { position } = flyer.state;
    const velocity = scale(unit(subtract(position, from)), KNOCK_SPEED);
    // Assigning a player's state tells their page, which rewinds, replays and eases the difference away.
    flyer.state = { ...flyer.state, velocity, stunSteps: STUN_STEPS };
    const spilled = Math.min(MOST_SPILLED, this.scores.get(key).score);
    this.scores.award(key, -spilled);
    this.gems.spill(position, spilled);
    this.room.broadcast('bump', { position });
  }

  private putOnPad(racer: Racer): void {
    const position = STARTING_PADS[this.scores.get(racer.key).seat] as Vector;
    racer.flyer.state = {
      position,
      velocity: [0, 0],
      facing: scale(unit(position), -1),
      teleports: racer.flyer.state.teleports + 1,
      countdownSteps: Math.max(0, this.round.startStep - this.room.step),
      dashSteps: 0,
      stunSteps: 0,
      rechargeSteps: 0,
    };
    show(racer);
  }

  private endRound(): void {
    this.announce({
      ...this.round,
      isOver: true,
      endStep: this.room.step + BREAK_STEPS,
      winners: this.scores.leaders(),
    });
    this.gems.clear();
  }

  private announce(round: Match['round']): void {
    this.round = round;
    this.room.collections.round.set('now', round);
  }
}

/** A dash is also a shield, so two that meet pass through each other. */
function isHit(victim: Craft, attacker: Craft): boolean {
  const isOpen = victim.dashSteps === 0 && victim.stunSteps === 0 && victim.countdownSteps === 0;
  return isOpen && attacker.dashSteps > 0 && distance(victim.position, attacker.position) <= BUMP_REACH;
}

/** A player's state is private to them. This copies the part that shows into the entity that everyone is sent. */
function show({ flyer, craft }: Racer): void {
  const { position, facing, dashSteps, stunSteps, teleports } = flyer.state;
  Object.assign(craft.state, { position, facing, dashSteps, stunSteps, teleports });
}
