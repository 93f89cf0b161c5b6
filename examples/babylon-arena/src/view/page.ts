/** By seat. */
export const COLOURS = ['#22e5ff', '#ff4fa3', '#9dff3d', '#b58cff'];

export const element = (id: string) => document.getElementById(id) as HTMLElement;

/** Names come from other players, so they are only ever set as text. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

// Such as an unknown `?link=`, or a browser with no WebGL.
addEventListener('error', ({ error, message }) => setText(element('banner'), error?.message ?? message));
