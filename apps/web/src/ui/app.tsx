import { useSignalEffect } from '@preact/signals';
import { Hud } from './hud.tsx';
import { Closed, GraphicsLost, HostingEnded, LoadFailed } from './notices.tsx';
import type { PageParts } from './page-parts.ts';
import { Welcome } from './welcome.tsx';

export function App(parts: PageParts) {
  const { visit, physics, settings, input } = parts;
  useSignalEffect(() => {
    document.documentElement.classList.toggle('calm', settings.reducedMotion.value);
    input.look.speed = settings.lookSpeed.value;
    input.look.isInverted = settings.invertsLook.value;
  });
  if (physics.failure.value) return <LoadFailed cause={physics.failure.value} />;
  if (visit.hosted?.own?.failure.value) return <HostingEnded cause={visit.hosted.own.failure.value} />;
  if (visit.closeReason.value) return <Closed reason={visit.closeReason.value} onBack={() => visit.leave()} />;
  if (parts.isDisplayLost.value) return <GraphicsLost />;
  return visit.isInWorld.value ? <Hud {...parts} /> : <Welcome {...parts} />;
}
