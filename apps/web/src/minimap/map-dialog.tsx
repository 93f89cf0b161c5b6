import { useRef } from 'preact/hooks';
import { useFreePointer } from '../social/use-free-pointer.ts';
import { Icon } from '../ui/icon.tsx';
import { Modal } from '../ui/modal.tsx';
import { OnDemand } from '../ui/on-demand.tsx';
import type { MapProps } from './minimap.tsx';

const loadMap = async () => (await import('./large-map.tsx')).LargeMap;

export function MapDialog({ onClose, ...map }: MapProps & { onClose(): void }) {
  // Escape is also the key that ends a pointer lock, so only M starts one again.
  const mayRelock = useRef(false);
  useFreePointer({ onLocked: onClose, shouldRelock: () => mayRelock.current });
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.code !== 'KeyM' || event.repeat) return;
    event.preventDefault();
    mayRelock.current = true;
    onClose();
  };

  return (
    <Modal class="map-dialog" label="Large map" onClose={onClose} onKeyDown={onKeyDown}>
      <header>
        <h2>Map</h2>
        <button type="button" class="round flat" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <OnDemand load={loadMap} props={map} />
    </Modal>
  );
}
