import { type Signal, signal } from '@preact/signals';
import { AVATARS, DEFAULT_AVATAR } from '@wingyard/art/catalog';
import { TOUCH_STYLES, type TouchStyle } from '../input/intent.ts';
import { readStored, writeStored } from './storage.ts';

const MOODS = ['Breezy', 'Sunny', 'Plucky', 'Jolly', 'Nimble', 'Merry', 'Brave', 'Dapper', 'Lucky', 'Mellow'];
const BIRDS = ['Puffin', 'Swift', 'Heron', 'Robin', 'Kestrel', 'Wren', 'Pelican', 'Finch', 'Tern', 'Plover'];
const SECRET_BYTES = 16;

export interface Profile {
  name: string;
  avatar: string;
  secret: string;
}

/** What the player has chosen, and the browser's identity. */
export class Preferences {
  readonly name = remembered('name', (stored) => stored ?? '');
  /** Used when the name is left empty. */
  readonly suggestedName = rememberedForTab('suggested-name', `${pickOne(MOODS)} ${pickOne(BIRDS)}`);
  /** It may be an upload that this world lacks. That is drawn as the default, and kept for the world that has it. */
  readonly avatar = remembered('avatar', (stored) => (stored && isAvatarId(stored) ? stored : DEFAULT_AVATAR));
  readonly touchStyle = remembered<TouchStyle>(
    'touch-style',
    (stored) => TOUCH_STYLES.find((style) => style === stored) ?? 'finger',
  );
  private readonly secret = loadSecret();

  profile(): Profile {
    return { name: this.name.value.trim() || this.suggestedName, avatar: this.avatar.value, secret: this.secret };
  }
}

/** Two tabs are two players, so a tab's own choice comes before the one last made in the browser. */
function remembered<Value extends string>(key: string, parse: (stored: string | null) => Value): Signal<Value> {
  const value = signal(parse(readStored('sessionStorage', key) ?? readStored('localStorage', key)));
  value.subscribe((chosen) => {
    writeStored('sessionStorage', key, chosen);
    writeStored('localStorage', key, chosen);
  });
  return value;
}

function isAvatarId(text: string): boolean {
  return AVATARS.some(({ id }) => id === text) || /^[0-9a-f]{64}-avatar$/.test(text);
}

function rememberedForTab(key: string, fresh: string): string {
  const value = readStored('sessionStorage', key) ?? fresh;
  writeStored('sessionStorage', key, value);
  return value;
}

function pickOne(words: string[]): string {
  return words[Math.floor(Math.random() * words.length)] ?? '';
}

function loadSecret(): string {
  const stored = readStored('localStorage', 'secret');
  if (stored && /^[0-9a-f]{32}$/.test(stored)) return stored;
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  writeStored('localStorage', 'secret', secret);
  return secret;
}
