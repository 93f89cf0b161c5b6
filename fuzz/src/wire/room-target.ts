/** A real host and real clients on a virtual clock, with a tap on what one side hears. */
import { setImmediate } from 'node:timers/promises';
import { type Connect, createHost, type Host, type Link } from '@wingyard/net';
import { VirtualClock } from '@wingyard/net/testing';
import { loopbackPair } from '../../../packages/net/src/link/loopback.ts';
import type { Scene, Target, Verdict } from '../target.ts';
import { watchForHarm } from './bystander.ts';
import { type Actor, type Play, type Stage, TICK_MS } from './play.ts';
import { TapedClient, tapedHost } from './replays.ts';
import { ROOM_FRAMING, stored } from './room-framing.ts';
import { Tap } from './tap.ts';

const TAPPED_PLAYERS = 2;
const TAPED_CLIENTS = 8;
/** How often a tapped client reaches the real host, and not a tape of it. */
const LIVE_HOST_CHANCE = 0.03;
/** How often the clients play on with damage that one has accepted, before they hear any more. */
const PLAY_ON_CHANCE = 0.04;
/** Undamaged play at the start, which makes the first tapes. */
const REHEARSAL_TICKS = 12;
/** Short, or the players that damaged hellos make would fill the room. */
const HOLD_MS = 2 * TICK_MS;
const COMPRESSING_CHANCE = 0.05;

export function roomTarget(side: Stage['side'], openPlay: (stage: Stage) => Play | Promise<Play>): Target {
  return {
    async open(dice) {
      const errors: unknown[] = [];
      const stage = { dice, side, clock: new VirtualClock(), onError: (error: unknown) => void errors.push(error) };
      const scene = new RoomScene(stage, await openPlay(stage), errors);
      await scene.rehearse();
      return scene;
    },
  };
}

class RoomScene implements Scene {
  private readonly stage: Stage;
  private readonly play: Play;
  private readonly errors: unknown[];
  private readonly host: Host;
  private readonly tap: Tap;
  private readonly players: { connect: Connect; actor: Actor }[] = [];
  private tapedClients: TapedClient[] = [];
  private isRehearsing = true;

  constructor(stage: Stage, play: Play, errors: unknown[]) {
    const { dice, clock, onError } = stage;
    const compress = dice.chance(COMPRESSING_CHANCE) ? undefined : stored;
    this.stage = stage;
    this.play = play;
    this.errors = errors;
    this.host = createHost({ rooms: [play.room], clock, random: dice.random, onError, compress, holdMs: HOLD_MS });
    this.tap = new Tap(ROOM_FRAMING, dice);
  }

  async rehearse(): Promise<void> {
    const { side, dice, onError } = this.stage;
    const bystander = () => watchForHarm(this.connect({ isTapped: false }), onError);
    const ways = [bystander, ...Array<Connect>(TAPPED_PLAYERS).fill(() => this.connectTapped())];
    for (let count = 0; count < REHEARSAL_TICKS; count++) {
      const connect = ways[count];
      if (connect) this.players.push({ connect, actor: this.join(connect) });
      await this.tick();
      this.tap.passAll();
    }
    this.isRehearsing = false;
    const length = side === 'host' ? TAPED_CLIENTS : 0;
    this.tapedClients = Array.from({ length }, () => new TapedClient(this.host, this.tap, dice));
  }

  async feed(): Promise<Verdict> {
    const { side, dice } = this.stage;
    const verdict = await this.tap.damageOne((waits) => (waits % 2 === 0 ? this.redial() : this.tick()));
    if (side === 'client' && verdict === 'accepted' && dice.chance(PLAY_ON_CHANCE)) await this.tick();
    this.throwReported();
    return verdict;
  }

  async close(): Promise<void> {
    await this.tick();
    for (const { actor } of this.players) actor.leave();
    this.host.close();
    await this.play.close?.();
    this.throwReported();
  }

  private join(connect: Connect): Actor {
    const { clock, dice, onError } = this.stage;
    return this.play.join({ connect, clock, random: dice.random, onError, retryFirstMs: 0, retryMaxMs: 0 });
  }

  private connect({ isTapped }: { isTapped: boolean }): Link {
    const { clock, side } = this.stage;
    const [near, far] = loopbackPair(clock, { unreliable: this.play.hasUnreliable });
    this.host.accept(isTapped && side === 'host' ? this.tap.wrap(far) : far);
    return isTapped && side === 'client' ? this.tap.wrap(near) : near;
  }

  private connectTapped(): Link {
    const { side, dice } = this.stage;
    const takesTape = side === 'client' && !this.isRehearsing && !dice.chance(LIVE_HOST_CHANCE);
    return (takesTape && tapedHost(this.tap)) || this.connect({ isTapped: true });
  }

  /** Brings back whoever was hung up on. No time passes. */
  private redial(): void {
    for (const player of this.players) if (player.actor.isClosed) player.actor = this.join(player.connect);
    for (const client of this.tapedClients) client.dial();
    this.stage.clock.advance(0);
  }

  private async tick(): Promise<void> {
    for (const { actor } of this.players) if (!actor.isClosed) actor.act();
    await setImmediate();
    this.stage.clock.advance(TICK_MS);
  }

  private throwReported(): void {
    if (this.errors.length > 0) throw this.errors[0];
  }
}
