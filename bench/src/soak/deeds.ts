/** What bots do besides moving about. */
import type { Edit, Vec3, WorldPlan } from '@wingyard/game';
import { seededRandom } from '@wingyard/net/testing';
import type { LightBot } from '../load/light-bot.ts';
import { onGround } from '../load/places.ts';
import { OWNER_KEY } from '../load/wingyard-server.ts';

/** The world keeps this many of their objects, so that its size does not pass for a leak. */
const OBJECTS = 200;
const ASSETS = ['block', 'ramp', 'stairs', 'crate', 'ball', 'barrel'];
const LEAST_DONE_SHARE = 0.75;
/** Of every 20 deeds. */
const DEEDS = [...Array(12).fill('build'), ...Array(6).fill('chat'), 'drop', 'return'] as Deed[];

type Deed = 'build' | 'chat' | 'drop' | 'return';

export class Deeds {
  readonly done: Record<Deed, number> = { build: 0, chat: 0, drop: 0, return: 0 };
  private readonly tried: Record<Deed, number> = { build: 0, chat: 0, drop: 0, return: 0 };
  readonly refusals = new Map<string, number>();
  private readonly random = seededRandom(2);
  private readonly built: string[] = [];
  private readonly island: WorldPlan;
  private requests = 0;

  constructor(island: WorldPlan) {
    this.island = island;
  }

  async doOne(bots: readonly LightBot[]): Promise<void> {
    const bot = this.pick(bots);
    const deed = this.pick(DEEDS);
    this.tried[deed]++;
    if (!bot.isOnline) return;
    try {
      if (deed === 'build') await this.build(bot);
      else if (deed === 'chat') await bot.client.request('say', { text: `Line ${this.done.chat} 🛩️` });
      else if (deed === 'drop') bot.drop();
      else bot.startAgain();
      this.done[deed]++;
    } catch (error) {
      const { message } = error as Error;
      this.refusals.set(message, (this.refusals.get(message) ?? 0) + 1);
    }
  }

  /** A soak in which little was done proves nothing. */
  shortfalls(): string[] {
    return [...new Set(DEEDS)]
      .filter((deed) => this.done[deed] <= this.tried[deed] * LEAST_DONE_SHARE)
      .map((deed) => `Only ${this.done[deed]} of ${this.tried[deed]} tries to ${deed} succeeded.`);
  }

  private async build({ client }: LightBot): Promise<void> {
    const [x, , z] =
      client.collections.whereabouts.get(String(client.playerId))?.position ?? this.island.spawn.position;
    const position = onGround(this.island, x + 20 * (this.random() - 0.5), z + 20 * (this.random() - 0.5));
    const edit = this.nextEdit(position);
    const { ids } = await client.request('edit', {
      key: OWNER_KEY,
      requestId: `${this.requests++}`,
      json: JSON.stringify(edit),
    });
    if (edit.place) this.built.push(...ids);
  }

  private nextEdit(position: Vec3): Edit {
    const id = this.built.at(-1);
    if (id && this.random() < 0.3) return { update: [{ id, position }] };
    const remove = this.built.splice(0, Math.max(0, this.built.length - OBJECTS + 1));
    return { place: [{ asset: this.pick(ASSETS), position }], remove };
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item;
  }
}
