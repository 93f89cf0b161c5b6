import type { ReadonlySignal, Signal } from '@preact/signals';
import type { BuildMode } from '../build/build-mode.ts';
import type { PlayerInput } from '../input/player-input.ts';
import type { Diagnostics } from '../page/diagnostics.ts';
import type { PhysicsLoad } from '../page/physics-load.ts';
import type { Preferences } from '../page/preferences.ts';
import type { Ride } from '../page/ride.ts';
import type { Settings } from '../page/settings.ts';
import type { Visit } from '../page/visit.ts';
import type { Wardrobe } from '../page/wardrobe.ts';
import type { Stage } from '../scene/welcome-scene.ts';
import type { Social } from '../social/social.ts';
import type { Voice } from '../voice/voice.ts';

/** What the interface shows and acts on. */
export interface PageParts {
  visit: Visit;
  preferences: Preferences;
  settings: Settings;
  wardrobe: Wardrobe;
  physics: PhysicsLoad;
  input: PlayerInput;
  ride: Ride;
  build: BuildMode;
  social: Social;
  voice: Voice;
  diagnostics: Diagnostics | null;
  /** Where the welcome screen wants the carousel drawn. Null while it is not showing. */
  stage: Signal<Stage | null>;
  isMenuOpen: Signal<boolean>;
  isDisplayLost: ReadonlySignal<boolean>;
}
