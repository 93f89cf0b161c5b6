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
import { counted } from '../load/counted.ts';
import { apart, findPlace, onGround } from '../load/places.ts';
import { roam } from '../load/roam.ts';
import type { ServerProcess } from '../load/server-process.ts';
import { noTraffic } from '../load/window.ts';
import { editAsOwner, socketUrlOf } from '../load/wingyard-server.ts';
import { LightBot, type Manner } from './light-bot.ts';

const JOIN_WITHIN_MS = 60_000;
/** Near enough to board, and not so near as to keep the pad from making the next vehicle. */
const FROM_PAD_M = 6.5;
const PADS_APART_M = 14;
/** Of the walkers in a spread. Every driver decodes. */
const DECODING_ONE_IN = 13;

export type Pattern = 'spread' | 'crowd';

export class Population {
  readonly traffic = noTraffic();
  readonly bots: LightBot[] = [];
  private readonly island = generateIsland();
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
    while (this.bots.length < count) await this.add(this.bots.length);
    await editAsOwner(this.server, { spawn: this.island.spawn });
    this.isGrowing = false;
    const deadlineMs = performance.now() + JOIN_WITHIN_MS;
    while (this.bots.filter((bot) => bot.isOnline).length < 0.98 * count && performance.now() < deadlineMs)
      await sleep(100);
  }

  meanOf(read: (bot: LightBot) => number | boolean, bots = this.bots): number {
    return bots.reduce((sum, bot) => sum + Number(read(bot)), 0) / bots.length;
  }

  leave(): void {
    clearInterval(this.timer);
    for (const bot of this.bots) bot.leave();
  }

  private async add(index: number): Promise<void> {
    const name = `Bot ${index}`;
    const { spawn, manner } = index % 10 === 9 ? await this.driver(index) : this.walker(index);
    await editAsOwner(this.server, { spawn });
    const lines = on(this.server.log, 'line', { signal: AbortSignal.timeout(JOIN_WITHIN_MS) });
    this.bots.push(new LightBot(counted(webSocket(socketUrlOf(this.server)), this.traffic), name, manner));
    for await (const [line] of lines) if (line.includes(`"name":"${name}"`)) return;
  }

  private walker(index: number): { spawn: Spawn; manner: Manner } {
    const { island, pattern } = this;
    const isWelcome = (place: Vec3) =>
      this.isClearOfPads(place) && (pattern === 'spread' || apart(place, island.spawn.position) < 35);
    const spawn = findPlace(island, 'walker', this.random, isWelcome);
    const isIdle = [0, 3, 6].includes(index % 10) || index % 30 === 1;
    const home = pattern === 'spread' ? spawn.position : island.spawn.position;
    const walk = isIdle ? () => NEUTRAL_CONTROLS : roam(island, home, seededRandom(index + 1));
    const isDeaf = pattern === 'spread' && index % DECODING_ONE_IN !== 0;
    return { spawn, manner: { walk, deafFrom: isDeaf ? [...spawn.position] : null } };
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
