import type { SolidAsset } from '../protocol/asset.ts';
import { type StoredEdit, summarize } from '../protocol/edit.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import type {
  AppliedRequest,
  BuilderLink,
  Guard,
  HistoryQuery,
  PlayerRecord,
  WholeWorld,
  WorldStore,
} from './world-store.ts';

interface Kept extends Omit<WholeWorld, 'objects' | 'assets' | 'history'> {
  history: StoredEdit[];
  objects: Map<string, WorldObject>;
  assets: Map<string, SolidAsset>;
  /** By the hash of their key. */
  links: Map<string, BuilderLink>;
  players: Map<string, PlayerRecord>;
  requests: Map<string, AppliedRequest>;
  guard: Guard;
}

/** Keeps worlds for as long as the process runs. */
export function memoryStore(): WorldStore {
  return new MemoryStore();
}

export function inOrderOfId<Item extends { id: string }>(items: Iterable<Item>): Item[] {
  return [...items].sort((first, second) => (first.id < second.id ? -1 : 1));
}

function byId<Item extends { id: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

async function collect<Item>(source: AsyncIterable<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of source) items.push(item);
  return items;
}

class MemoryStore implements WorldStore {
  private readonly worlds = new Map<string, Kept>();
  private ownerHash: string | null = null;

  async listWorlds() {
    return [...this.worlds.keys()];
  }

  async loadWorld(name: string) {
    const kept = this.worlds.get(name);
    if (!kept) return null;
    const { terrain, spawn, settings, guard, history } = kept;
    const objects = inOrderOfId(kept.objects.values());
    const assets = inOrderOfId(kept.assets.values());
    return structuredClone({ terrain, spawn, settings, guard, objects, assets, revision: history.length });
  }

  async createWorld(name: string, world: WholeWorld) {
    const history = Array.isArray(world.history) ? world.history : await collect(world.history);
    if (this.worlds.has(name)) return false;
    const { objects, assets, ...rest } = structuredClone({ ...world, history });
    const lacking = assets.find(({ file }) => !rest.files.has(file));
    if (lacking) throw new Error(`The file of asset ${lacking.id} is missing.`);
    this.worlds.set(name, {
      ...rest,
      objects: byId(objects),
      assets: byId(assets),
      links: new Map(),
      players: new Map(),
      requests: new Map(),
      guard: { lock: null, sanctions: [] },
    });
    return true;
  }

  async deleteWorld(name: string) {
    this.existing(name);
    this.worlds.delete(name);
  }

  async saveSettings(world: string, settings: Kept['settings']) {
    this.existing(world).settings = structuredClone(settings);
  }

  async saveGuard(world: string, guard: Guard) {
    this.existing(world).guard = structuredClone(guard);
  }

  async commitEdit(world: string, given: StoredEdit, request?: AppliedRequest) {
    const kept = this.existing(world);
    const edit = structuredClone(given);
    if (edit.id !== kept.history.length + 1) throw new Error(`Edit ${edit.id} does not follow the last one.`);
    kept.history.push(edit);
    if (request) kept.requests.set(request.key, { ...request });
    kept.spawn = edit.spawn?.after ?? kept.spawn;
    for (const { id, after } of edit.objects) {
      if (after) kept.objects.set(id, after);
      else kept.objects.delete(id);
    }
  }

  async findRequest(world: string, key: string) {
    return structuredClone(this.worlds.get(world)?.requests.get(key) ?? null);
  }

  async readEdits(world: string, { below, above = 0, author, oldestFirst, limit }: HistoryQuery) {
    const span = this.worlds.get(world)?.history.slice(above, below === undefined ? undefined : Math.max(0, below - 1));
    const found = (span ?? []).filter((edit) => author === undefined || edit.author.id === author);
    return structuredClone((oldestFirst ? found : found.reverse()).slice(0, limit));
  }

  async listEdits(world: string, query: HistoryQuery) {
    return (await this.readEdits(world, query)).map(summarize);
  }

  async saveAsset(world: string, asset: SolidAsset, glb?: Uint8Array) {
    const { assets, files } = this.existing(world);
    if (glb) files.set(asset.file, Uint8Array.from(glb));
    if (!files.has(asset.file)) throw new Error(`The file of asset ${asset.id} is missing.`);
    assets.set(asset.id, structuredClone(asset));
  }

  async deleteAsset(world: string, id: string) {
    const { assets, files } = this.existing(world);
    const file = assets.get(id)?.file;
    assets.delete(id);
    if (file && ![...assets.values()].some((asset) => asset.file === file)) files.delete(file);
  }

  async readFile(world: string, file: string) {
    return this.worlds.get(world)?.files.get(file)?.slice() ?? null;
  }

  async readOwnerHash() {
    return this.ownerHash;
  }

  async saveOwnerHash(hash: string) {
    this.ownerHash = hash;
  }

  async listLinks(world: string) {
    return structuredClone([...(this.worlds.get(world)?.links.values() ?? [])]);
  }

  async findLink(world: string, hash: string) {
    return structuredClone(this.worlds.get(world)?.links.get(hash) ?? null);
  }

  async addLink(world: string, link: BuilderLink, hash: string) {
    this.existing(world).links.set(hash, { ...link });
  }

  async deleteLink(world: string, id: string) {
    const { links } = this.existing(world);
    const [hash] = [...links].find(([, link]) => link.id === id) ?? [];
    return hash !== undefined && links.delete(hash);
  }

  async savePlayers(world: string, players: readonly PlayerRecord[]) {
    for (const player of players) this.existing(world).players.set(player.identity, structuredClone(player));
  }

  async listPlayers(world: string, { since, limit }: { since: number; limit: number }) {
    const recent = [...(this.worlds.get(world)?.players.values() ?? [])].filter(({ seenAt }) => seenAt >= since);
    return structuredClone(recent.sort((first, second) => second.seenAt - first.seenAt).slice(0, limit));
  }

  async forgetPlayers(world: string, before: number) {
    const { players } = this.existing(world);
    for (const { identity, seenAt } of players.values()) if (seenAt < before) players.delete(identity);
  }

  private existing(name: string): Kept {
    const kept = this.worlds.get(name);
    if (!kept) throw new Error(`There is no world named ${JSON.stringify(name)}.`);
    return kept;
  }
}
