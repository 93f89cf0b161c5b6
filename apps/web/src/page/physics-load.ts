import { PHYSICS_FILE } from 'virtual:game-assets';
import { signal } from '@preact/signals';
import type { Physics } from '@wingyard/game/physics';
import { download } from './download.ts';

/** Loads the physics engine behind the welcome screen. It is the only download that entering waits for. */
export class PhysicsLoad {
  /** The share of its bytes that has arrived, from 0 to 1. */
  readonly progress = signal(0);
  readonly isLoaded = signal(false);
  readonly failure = signal<string | null>(null);
  /** Null if loading failed. */
  readonly ready: Promise<Physics | null> = this.load();

  private async load(): Promise<Physics | null> {
    const onProgress = (received: number) => {
      this.progress.value = received / PHYSICS_FILE.bytes;
    };
    try {
      const [{ loadPhysics }, wasmBinary] = await Promise.all([
        import('@wingyard/game/physics'),
        download(PHYSICS_FILE.url, PHYSICS_FILE.bytes, onProgress),
      ]);
      const physics = await loadPhysics({ wasmBinary });
      this.isLoaded.value = true;
      return physics;
    } catch (error) {
      this.failure.value = error instanceof Error ? error.message : String(error);
      return null;
    }
  }
}
