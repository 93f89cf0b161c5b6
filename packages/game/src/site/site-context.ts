import type { Random } from '@wingyard/net';
import type { WorldStore } from '../store/world-store.ts';
import type { Stretch } from './secrets.ts';

export interface WorldLimits {
  maxWorlds: number;
  /** The rest are for one world. Pads count as objects too. */
  maxObjects: number;
  maxPads: number;
  maxAssets: number;
  maxAssetBytes: number;
  maxLinks: number;
}

export const DEFAULT_WORLD_LIMITS: Readonly<WorldLimits> = {
  maxWorlds: 100,
  maxObjects: 20_000,
  maxPads: 200,
  maxAssets: 500,
  maxAssetBytes: 500_000_000,
  maxLinks: 200,
};

/** What all of a host's worlds share. */
export interface SiteContext {
  readonly store: WorldStore;
  readonly limits: Readonly<WorldLimits>;
  /** For ids. Keys never come from it. */
  readonly random: Random;
  readonly stretch: Stretch;
  /** Milliseconds since 1970. */
  now(): number;
  onError(error: unknown): void;
}

const ID_LENGTH = 10;

export function randomId(random: Random): string {
  return Array.from({ length: ID_LENGTH }, () => Math.floor(random() * 36).toString(36)).join('');
}
