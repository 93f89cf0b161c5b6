/** What has been said since the player entered, and who came and went. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';

export const MAX_LINES = 100;
/** Counted apart, so that a busy door never pushes a conversation out. */
export const MAX_NOTES = 20;
/** The style sheet's fade ends with this. */
const RECENT_MS = 12_000;
const MAX_RECENT = 5;

export interface Line {
  kind: 'line';
  name: string;
  identity: string;
  isOwn: boolean;
  text: string;
}

/** `name` is that of one among `count` people. */
export interface Note {
  kind: 'arrived' | 'left';
  name: string;
  count: number;
}

export type Entry = (Line | Note) & { id: number; atMs: number };

export class ChatLog {
  /** Oldest first, without the lines of those who are muted. */
  readonly entries: ReadonlySignal<readonly Entry[]>;
  /** The few that show over the game. */
  readonly recent: ReadonlySignal<readonly Entry[]>;
  private readonly all = signal<readonly Entry[]>([]);
  private readonly lastFadedId = signal(0);
  private nextId = 1;

  constructor(mutedIdentities: ReadonlySignal<ReadonlySet<string>>) {
    const isShown = (entry: Entry) =>
      entry.kind !== 'line' || entry.isOwn || !mutedIdentities.value.has(entry.identity);
    this.entries = computed(() => this.all.value.filter(isShown));
    this.recent = computed(() => this.entries.value.filter(({ id }) => id > this.lastFadedId.value).slice(-MAX_RECENT));
  }

  add(content: Line | Note, atMs: number): void {
    const entries = [...this.all.peek(), { ...content, id: this.nextId++, atMs }];
    const lines = entries.filter(({ kind }) => kind === 'line').slice(-MAX_LINES);
    const notes = entries.filter(({ kind }) => kind !== 'line').slice(-MAX_NOTES);
    this.all.value = [...lines, ...notes].sort((a, b) => a.id - b.id);
  }

  advance(nowMs: number): void {
    const faded = this.all.peek().findLast(({ atMs }) => nowMs - atMs >= RECENT_MS);
    if (faded) this.lastFadedId.value = faded.id;
  }

  clear(): void {
    this.all.value = [];
  }
}
