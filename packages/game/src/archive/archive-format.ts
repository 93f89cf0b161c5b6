/** What an export holds. docs/storage.md describes it. */

/** Raise it when an older version would misread an export, and keep reading every earlier one. */
export const ARCHIVE_FORMAT = 1;

export const WORLD_FILE = 'world.json';
export const OBJECTS_FILE = 'objects.json';
export const HISTORY_FILE = 'history.jsonl';
export const TERRAIN_FILE = 'terrain.bin';

export const modelFile = (hash: string) => `assets/${hash}.glb`;
export const collisionFile = (assetId: string) => `assets/${assetId}.collision`;
