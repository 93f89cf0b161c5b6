declare module 'virtual:game-assets' {
  /** By path, such as `avatars/fox.glb`. */
  export const MODEL_URLS: ReadonlyMap<string, string>;
  /** The physics engine's WebAssembly. `bytes` is its size once decompressed. */
  export const PHYSICS_FILE: { url: string; bytes: number };
}
