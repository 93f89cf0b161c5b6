import type { Visit } from '../page/visit.ts';
import { type ListedWorld, worldAddress } from '../page/world-directory.ts';

export function WorldLink({ visit, world: { name, players } }: { visit: Visit; world: ListedWorld }) {
  const address = worldAddress(name, location.search);
  const isCurrent = name === visit.api.world;
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isCurrent) return;
    visit.leave();
    // The key is added only now, so that a copied link never holds it.
    const key = visit.standing.keys.unstoredOwnerKey;
    location.assign(key ? `${address}#key=${encodeURIComponent(key)}` : address);
  };
  return (
    <a class="world-link" href={address} aria-current={isCurrent ? 'page' : undefined} onClick={onClick}>
      <bdi>{name}</bdi> <small class={players > 0 ? 'busy' : undefined}>{players} online</small>
    </a>
  );
}
