import { type ChatMode, DEFAULT_PHRASES } from './chat.ts';

/** What the owner decides about one world. Every client is told. */
export interface WorldSettings {
  everyoneBuilds: boolean;
  chat: ChatMode;
  /** For the quick-chat menu. */
  phrases: string[];
  voice: boolean;
}

export const DEFAULT_WORLD_SETTINGS: Readonly<WorldSettings> = {
  everyoneBuilds: false,
  chat: 'free',
  phrases: [...DEFAULT_PHRASES],
  voice: true,
};
