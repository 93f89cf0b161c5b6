import Jolt from 'jolt-physics/wasm';
import type { Vec3 } from '../math/vector.ts';

export type JoltModule = typeof Jolt;

export interface LoadPhysicsOptions {
  /** Where `jolt-physics.wasm.wasm` is: a URL, or in Node a path. By default, beside Jolt's own script. */
  wasmUrl?: string;
  /** That file's contents, if they are at hand. Wins over `wasmUrl`. */
  wasmBinary?: ArrayBuffer | Uint8Array;
}

export async function loadJolt({ wasmUrl, wasmBinary }: LoadPhysicsOptions): Promise<JoltModule> {
  try {
    if (wasmBinary) return await loadFromBinary(wasmBinary);
    const quiet = { printErr: () => {} };
    return await Jolt(wasmUrl === undefined ? quiet : { ...quiet, locateFile: () => wasmUrl });
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`The physics engine did not load: ${reason}`, { cause });
  }
}

/** This build of Jolt ignores Emscripten's `wasmBinary`, and its hook has no way to report a failure. */
function loadFromBinary(binary: ArrayBuffer | Uint8Array): Promise<JoltModule> {
  return new Promise((resolve, reject) => {
    function instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void {
      WebAssembly.instantiate(binary as BufferSource, imports)
        .then(({ instance }) => receive(instance))
        .catch(reject);
    }
    Jolt({ instantiateWasm }).then(resolve, reject);
  });
}

export function freeBytes(jolt: JoltModule): number {
  return jolt.JoltInterface.prototype.sGetFreeMemory();
}

export function vectorOf(vector: Jolt.Vec3 | Jolt.RVec3): Vec3 {
  return [vector.GetX(), vector.GetY(), vector.GetZ()];
}

/** Jolt's memory is manual. Whatever is handed to an arena is freed with it, newest first. */
export class Arena {
  readonly jolt: JoltModule;
  readonly #releases: (() => void)[] = [];

  constructor(jolt: JoltModule) {
    this.jolt = jolt;
  }

  /** Takes an object made with `new`. Never pass one that a Jolt call returned. */
  own<T>(object: T): T {
    this.#releases.push(() => this.jolt.destroy(object));
    return object;
  }

  /** Holds a reference to a shape, which is freed when its last holder lets go. */
  hold<T extends Jolt.Shape>(shape: T): T {
    shape.AddRef();
    this.#releases.push(() => shape.Release());
    return shape;
  }

  onDispose(release: () => void): void {
    this.#releases.push(release);
  }

  vector(x = 0, y = 0, z = 0): Jolt.Vec3 {
    return this.own(new this.jolt.Vec3(x, y, z));
  }

  point(x = 0, y = 0, z = 0): Jolt.RVec3 {
    return this.own(new this.jolt.RVec3(x, y, z));
  }

  dispose(): void {
    for (const release of this.#releases.splice(0).reverse()) release();
  }

  /** Runs `work` with an arena of its own, which is freed afterwards. */
  briefly<T>(work: (scratch: Arena) => T): T {
    const scratch = new Arena(this.jolt);
    try {
      return work(scratch);
    } finally {
      scratch.dispose();
    }
  }
}
