/** Bots on a real server. Of every 30, ten stand still, and the rest never stop. In a spread, three of those drive or fly. */
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createDriver,
  createPilot,
  generateIsland,
  NEUTRAL_CONTROLS,
  SEND_HZ,
  type Spawn,
  type Vec3,
} from '@wingyard/game';
import { webSocket } from '@wingyard/net/node';
import { seededRandom } from '@wingyard/net/testing';
import { counted } from './counted.ts';
import { EchoBot, echoed } from './echo-bot.ts';
import { LightBot, type Manner } from './light-bot.ts';
import { apart, findPlace, onGround } from './places.ts';
import { roam } from './roam.ts';
import type { ServerProcess } from './server-process.ts';
import { noTraffic } from './window.ts';
import { editAsOwner, socketUrlOf } from './wingyard-server.ts';

const JOIN_WITHIN_MS = 60_000;
/** Near enough to board, and not so near as to keep the pad from making the next vehicle. */
const FROM_PAD_M = 6.5;
const FROZEN_WITHIN_MS = 3000;
const MOVED_M = 0.2;
const PADS_APART_M = 14;
/** In a spread, each real client on foot has this many echoes, who make its moves at their own homes. */
const ECHOES_A_BOT = 15;

/** `unechoed` is a spread of real clients alone. */
export type Pattern = 'spread' | 'unechoed' | 'crowd';

export class Population {
  readonly traffic = noTraffic();
  /** All who are in vehicles are among these. */
  readonly bots: LightBot[] = [];
  private readonly echoes: EchoBot[] = [];
  /** The echoes of the latest bot who stands still, and of the latest who walks. */
  private readonly choirs = new Map<boolean, EchoBot[]>();
  readonly island = generateIsland();
  private readonly random = seededRandom(1);
  private readonly pads: Vec3[] = [];
  private readonly server: ServerProcess;
  private readonly pattern: Pattern;
  private isGrowing = false;
  private readonly timer: NodeJS.Timeout;

  constructor(server: ServerProcess, pattern: Pattern) {
    this.server = server;
    this.pattern = pattern;
    // Twice for each batch of input, as `wingyard bots` does.
    this.timer = setInterval(() => {
      if (!this.isGrowing) for (const bot of this.bots) bot.update();
    }, 500 / SEND_HZ);
  }

  /** Each arrives at its home, since the spawn point is moved there first. The others keep still meanwhile, which is quicker. */
  async growTo(count: number): Promise<void> {
    this.isGrowing = true;
    while (this.size < count) await this.add(this.size);
    await editAsOwner(this.server, { spawn: this.island.spawn });
    this.isGrowing = false;
    const deadlineMs = performance.now() + JOIN_WITHIN_MS;
    while (this.onlineShare < 0.98 && performance.now() < deadlineMs) await sleep(100);
  }

  get size(): number {
    return this.bots.length + this.echoes.length;
  }

  get onlineShare(): number {
    return [...this.bots, ...this.echoes].filter((bot) => bot.isOnline).length / this.size;
  }

  get seatedShare(): number {
    return this.bots.filter((bot) => bot.isSeated).length / this.size;
  }

  /** Of the real clients on foot. */
  get meanInView(): number {
    const walkers = this.bots.filter((bot) => !bot.isSeated);
    return walkers.reduce((sum, bot) => sum + bot.inView, 0) / walkers.length;
  }

  /** Of the walkers whom some real client sees, those who go somewhere in the next second. */
  async movingShare(): Promise<number> {
    const before = this.seenWalkers();
    await sleep(1000);
    const moves = [...this.seenWalkers()].flatMap(([id, place]) => {
      const was = before.get(id);
      return was ? [apart(was, place)] : [];
    });
    return moves.filter((metres) => metres > MOVED_M).length / moves.length;
  }

  private seenWalkers(): Map<number, Vec3> {
    const seen = this.bots.flatMap(({ client }) => [...client.entities.walker.values()]);
    return new Map(seen.map(({ id, latest }) => [id, [...latest.position]]));
  }

  /** Stops all input until the server has frozen everyone, and then has it send each their exact state. */
  async freeze(): Promise<void> {
    clearInterval(this.timer);
    await sleep(FROZEN_WITHIN_MS);
    // After a pause a client sends no input, but asks for the host's clock, and the answer has its state.
    for (const bot of this.bots) bot.update();
    await sleep(FROZEN_WITHIN_MS);
  }

  leave(): void {
    clearInterval(this.timer);
    for (const bot of [...this.bots, ...this.echoes]) bot.leave();
  }

  private async add(index: number): Promise<void> {
    const name = `Bot ${index}`;
    const { spawn, manner } = index % 10 === 9 ? await this.driver(index) : this.walker(index);
    await editAsOwner(this.server, { spawn });
    const lines = on(this.server.log, 'line', { signal: AbortSignal.timeout(JOIN_WITHIN_MS) });
    this.connect(name, manner, isIdle(index));
    for await (const [line] of lines) if (line.includes(`"name":"${name}"`)) return;
  }

  private connect(name: string, manner: Manner, standsStill: boolean): void {
    const connect = counted(webSocket(socketUrlOf(this.server)), this.traffic);
    const isEchoed = this.pattern === 'spread' && 'walk' in manner;
    const choir = isEchoed ? this.choirs.get(standsStill) : undefined;
    if (choir && choir.length < ECHOES_A_BOT) {
      const echo = new EchoBot(connect, name);
      choir.push(echo);
      this.echoes.push(echo);
      return;
    }
    const echoes: EchoBot[] = [];
    if (isEchoed) this.choirs.set(standsStill, echoes);
    this.bots.push(new LightBot(echoed(connect, echoes), name, manner));
  }

  private walker(index: number): { spawn: Spawn; manner: Manner } {
    const { island, pattern } = this;
    const isWelcome = (place: Vec3) =>
      this.isClearOfPads(place) && (pattern !== 'crowd' || apart(place, island.spawn.position) < 35);
    const spawn = findPlace(island, 'walker', this.random, isWelcome);
    const home = pattern !== 'crowd' ? spawn.position : island.spawn.position;
    return {
      spawn,
      manner: { walk: isIdle(index) ? () => NEUTRAL_CONTROLS : roam(island, home, seededRandom(index + 1)) },
    };
  }

  private async driver(index: number): Promise<{ spawn: Spawn; manner: Manner }> {
    if (this.pattern === 'crowd') return this.walker(index);
    const { island } = this;
    const kind = index % 20 === 9 ? 'car' : 'plane';
    const { position, yaw } = findPlace(island, kind, this.random, (place) => this.isClearOfPads(place));
    this.pads.push(position);
    await editAsOwner(this.server, { place: [{ asset: kind, position, rotation: [0, yaw, 0] }] });
    const behind = onGround(island, position[0] - Math.sin(yaw) * FROM_PAD_M, position[2] - Math.cos(yaw) * FROM_PAD_M);
    const autopilot = (kind === 'car' ? createDriver : createPilot)(index, island.terrain, island.objects);
    return { spawn: { position: behind, yaw }, manner: { kind, autopilot } };
  }

  private isClearOfPads(place: Vec3): boolean {
    return this.pads.every((pad) => apart(pad, place) > PADS_APART_M);
  }
}

function isIdle(index: number): boolean {
  return [0, 3, 6].includes(index % 10) || index % 30 === 1;
}
