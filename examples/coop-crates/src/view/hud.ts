/** The words on the page. */
import { linkFor, type WayIn } from '../net/way-in.ts';
import type { Quay } from '../play/quay.ts';

export function element<Kind extends HTMLElement>(selector: string): Kind {
  return document.querySelector(selector) as Kind;
}

/** Gives a function to call on each frame. */
export function createHud(quay: Quay, wayIn: WayIn): () => void {
  const { client, sharedCar } = quay;
  const link = element<HTMLInputElement>('#link');
  const carButton = element<HTMLButtonElement>('#car');
  element('#copy').addEventListener('click', () => copy(link));

  return () => {
    const { round, loaded, total } = client.collections.tally.get('now') ?? { round: 1, loaded: 0, total: 0 };
    write('#round', `Round ${round}`);
    write('#tally', `${loaded} / ${total}`);
    element<HTMLProgressElement>('#progress').value = loaded / Math.max(1, total);
    write('#role', describeRole(wayIn, client.status === 'online' ? client.players.size : 0));

    const cheer = total > 0 && loaded === total ? 'All loaded! Here comes the next lot.' : '';
    write('#banner', client.status === 'online' ? cheer : (client.closeReason?.message ?? 'Joining…'));

    const code = wayIn.hosting?.code;
    element('#invite').hidden = !code;
    if (code && !link.value) link.value = linkFor(code);

    carButton.hidden = !quay.isNearCar;
    carButton.disabled = sharedCar.possessor !== null && sharedCar.possessor !== client.playerId;
    write('#car', sharedCar.isControlled ? 'Get out' : carButton.disabled ? 'Taken' : 'Drive');
  };
}

function describeRole({ hosting, path }: WayIn, players: number): string {
  const crew = players > 1 ? `${players} players` : 'invite a friend';
  if (!hosting) return players > 0 ? `Guest, ${path === 'relay' ? 'relayed' : 'direct'} · ${crew}` : 'Guest';
  if (hosting.status === 'online') return `You are hosting · ${crew}`;
  return hosting.closeReason ? `No guest can join. ${hosting.closeReason.message}` : 'You are hosting';
}

/** A page that is served over plain HTTP to another device has no clipboard. */
async function copy(link: HTMLInputElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(link.value);
    write('#copy', 'Copied');
  } catch {
    link.select();
    write('#copy', document.execCommand('copy') ? 'Copied' : 'Copy it by hand');
  }
}

function write(selector: string, text: string): void {
  const target = element(selector);
  if (target.textContent !== text) target.textContent = text;
}
