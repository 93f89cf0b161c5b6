import type { Cancel } from '../clock.ts';

/** Listeners by name. One that throws is reported, and does not leave a message half applied. */
export class Emitter {
  private readonly listeners = new Map<PropertyKey, Set<(detail: never) => void>>();
  private readonly onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  on(name: PropertyKey, listener: (detail: never) => void): Cancel {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit(name: PropertyKey, detail: unknown): void {
    for (const listener of [...(this.listeners.get(name) ?? [])]) {
      try {
        listener(detail as never);
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
