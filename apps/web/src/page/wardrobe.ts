import { computed, effect, type Signal, signal } from '@preact/signals';
import { AVATARS, DEFAULT_AVATAR } from '@wingyard/art/catalog';
import type { Asset } from '@wingyard/game';
import type { Visit } from './visit.ts';

/** The avatars that a player can choose from here: the built-in ones, and then the world's uploads by name. */
export class Wardrobe {
  readonly lineup = computed(() => {
    const uploads = this.uploads.value;
    const avatars = [...AVATARS, ...uploads.map(({ id, name }) => ({ id, label: name }))];
    const chosen = avatars.some(({ id }) => id === this.wanted.value) ? this.wanted.value : DEFAULT_AVATAR;
    const chosenIndex = avatars.findIndex(({ id }) => id === chosen);
    return { avatars, chosenIndex, uploads: new Map(uploads.map((asset) => [asset.id, asset])) };
  });

  private readonly uploads = signal<Asset[]>([]);
  private readonly wanted: Signal<string>;
  private readonly visit: Pick<Visit, 'api' | 'standing'>;
  private fetchCount = 0;

  constructor(wanted: Signal<string>, visit: Pick<Visit, 'api' | 'standing'>) {
    this.wanted = wanted;
    this.visit = visit;
  }

  turn(steps: number): void {
    const { avatars, chosenIndex } = this.lineup.value;
    this.wanted.value = avatars.at((chosenIndex + steps) % avatars.length)?.id ?? DEFAULT_AVATAR;
  }

  /** Lists the uploads as soon as the world can be read, and on each return to the tab. Returns how to stop. */
  watchUploads(): () => void {
    const refresh = () => {
      if (this.visit.standing.info.value) void this.fetchUploads();
    };
    const stopEffect = effect(refresh);
    window.addEventListener('focus', refresh);
    return () => {
      stopEffect();
      window.removeEventListener('focus', refresh);
    };
  }

  /** After a failure the list stays as it was. */
  private async fetchUploads(): Promise<void> {
    const { api } = this.visit;
    const number = ++this.fetchCount;
    const assets = await api.json<Asset[]>('GET', api.inWorld('/assets')).catch(() => null);
    if (!assets || number !== this.fetchCount) return;
    this.uploads.value = assets.filter(({ kind }) => kind === 'avatar').sort((a, b) => a.name.localeCompare(b.name));
  }
}
