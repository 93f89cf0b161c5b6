import type { TouchStyle } from '../input/intent.ts';
import type { Preferences } from '../page/preferences.ts';
import { LOOK_SPEEDS, type QualityChoice, type Settings } from '../page/settings.ts';
import { QUALITY_NAMES } from '../scene/quality.ts';
import { Segments, Slider, Switch } from './setting-fields.tsx';

const QUALITY_LABELS: Record<QualityChoice, string> = { auto: 'Auto', low: 'Low', medium: 'Medium', high: 'High' };
const TOUCH_STYLE_LABELS: Record<TouchStyle, string> = { finger: 'One finger', stick: 'Stick' };

export function SettingsPanel({ settings, preferences }: { settings: Settings; preferences: Preferences }) {
  const pinned = QUALITY_NAMES.find((name) => name === new URLSearchParams(location.search).get('quality'));
  const systemWantsCalm = settings.systemWantsCalm.value;
  return (
    <>
      <section class="settings">
        <h2>Sound</h2>
        <Slider label="Volume" value={settings.volume} min={0} max={1} />
        <Switch label="Mute sounds" value={settings.isMuted} />
      </section>
      <section class="settings">
        <h2>Picture</h2>
        <Segments label="Quality" options={QUALITY_LABELS} value={settings.quality} />
        {pinned && (
          <p class="aside">
            The address has <b>?quality={pinned}</b>, which overrides this until you change it here.
          </p>
        )}
        <Switch label="Minimap" value={settings.showsMinimap} />
        <Switch label="Reduce motion" value={settings.wantsCalm} isForced={systemWantsCalm} />
        {systemWantsCalm && <p class="aside">Your system asks for reduced motion.</p>}
      </section>
      <section class="settings">
        <h2>Controls</h2>
        <Segments label="On a touch screen" options={TOUCH_STYLE_LABELS} value={preferences.touchStyle} />
        <Slider label="Look speed" value={settings.lookSpeed} {...LOOK_SPEEDS} />
        <Switch label="Invert up and down" value={settings.invertsLook} />
      </section>
    </>
  );
}
