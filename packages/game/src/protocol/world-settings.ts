/** What the owner decides about one world. Every client is told. */
export interface WorldSettings {
  everyoneBuilds: boolean;
}

export const DEFAULT_WORLD_SETTINGS: Readonly<WorldSettings> = { everyoneBuilds: false };
