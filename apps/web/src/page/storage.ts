/** Web storage that never throws. Where it is blocked or full, nothing is remembered and the page plays on. */
export type Shelf = 'localStorage' | 'sessionStorage';

const PREFIX = 'wingyard.';

export function readStored(shelf: Shelf, key: string): string | null {
  try {
    return window[shelf].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function writeStored(shelf: Shelf, key: string, value: string): void {
  try {
    window[shelf].setItem(PREFIX + key, value);
  } catch {
    // The value lives on in memory until the page closes.
  }
}

export function removeStored(shelf: Shelf, key: string): void {
  try {
    window[shelf].removeItem(PREFIX + key);
  } catch {
    // Nothing can have been stored.
  }
}

export function removeAllStored(shelf: Shelf, keyPrefix: string): void {
  try {
    const names = Object.keys(window[shelf]).filter((name) => name.startsWith(PREFIX + keyPrefix));
    for (const name of names) window[shelf].removeItem(name);
  } catch {
    // Nothing can have been stored.
  }
}
