/** The settings, in the units and groups that the parts take. */
import type { WorldLimits } from '@wingyard/game';
import type { UploadLimits } from '../assets/upload-limits.ts';
import { MEGABYTE } from './setting-table.ts';
import type { Settings } from './settings.ts';

export interface Limits extends WorldLimits, UploadLimits {
  maxImportBytes: number;
  maxNameLength: number;
  maxChatLength: number;
  maxMessageBytes: number;
}

export function limitsOf(settings: Settings): Limits {
  const bytes = (megabytes: number) => Math.round(megabytes * MEGABYTE);
  return {
    maxWorlds: settings.maxWorlds,
    maxObjects: settings.maxObjects,
    maxPads: settings.maxPads,
    maxLinks: settings.maxLinks,
    maxAssets: settings.maxAssets,
    maxAssetBytes: bytes(settings.maxAssetsMb),
    maxUploadBytes: bytes(settings.maxUploadMb),
    maxTriangles: settings.maxTriangles,
    textureSizePx: settings.textureSizePx,
    maxTexturePx: settings.maxTexturePx,
    maxImportBytes: bytes(settings.maxImportMb),
    maxNameLength: settings.maxNameLength,
    maxChatLength: settings.maxChatLength,
    maxMessageBytes: settings.maxMessageKb * 1024,
  };
}
