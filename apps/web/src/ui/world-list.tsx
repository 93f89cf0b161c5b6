import { useEffect } from 'preact/hooks';
import type { Visit } from '../page/visit.ts';
import { directoryRevision, listWorlds } from '../page/world-directory.ts';
import { ManageButton } from './manage-button.tsx';
import { useLoaded } from './requests.tsx';
import { WorldLink } from './world-link.tsx';

const REFRESH_MS = 15_000;

/** The welcome screen's way to other worlds. Only the owner sees it when there is nowhere else to go. */
export function WorldList({ visit }: { visit: Visit }) {
  const { value: worlds, reload } = useLoaded(() => listWorlds(visit.api), [directoryRevision.value]);
  const isOwner = visit.role.value === 'owner';
  const isShown = isOwner || worlds?.some(({ name }) => name !== visit.api.world);

  useEffect(() => {
    if (!isShown) return;
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isShown]);

  if (!isShown) return null;
  return (
    <nav class="world-list" aria-label="Worlds">
      <h2>Worlds{worlds && ` · ${worlds.length}`}</h2>
      <ul>
        {worlds?.map((world) => (
          <li key={world.name}>
            <WorldLink visit={visit} world={world} />
          </li>
        ))}
      </ul>
      {isOwner && <ManageButton visit={visit} label="Manage" firstTab="Worlds" />}
    </nav>
  );
}
