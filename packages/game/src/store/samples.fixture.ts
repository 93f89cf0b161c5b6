/** Stored values that are awkward on purpose. */

export const ODD_TEXT = 'a\0b "q" \\ \'; -- \n 飛行場 مطار 🛩️ \ud800';
export const ODD_NUMBERS = [-0, 0.1 + 0.2, 5e-324, 1.7976931348623157e308, 2 ** 53 + 2, -1 / 3];

export function object(id, changes = {}) {
  return { id, asset: 'block', position: [1, 2, 3], rotation: [0, 0, 0], scale: [1, 1, 1], ...changes };
}

export function asset(file, kind = 'scenery', changes = {}) {
  const facts = { file, format: 'glb', bytes: 3, triangles: 12, min: [-1, 0, -1], size: [2, 2, 2], animations: [] };
  const id = kind === 'scenery' ? file : `${file}-${kind}`;
  const fit = { offset: [0, -0, 0], yaw: 0, scale: 1 };
  return { ...facts, id, name: 'Box', kind, facing: '+z', fit, collisionMesh: Uint8Array.of(1, 0, 255), ...changes };
}

export function world(changes = {}) {
  const spawn = { position: [0, 2, 0], yaw: 0 };
  const blank = { settings: {}, objects: [], assets: [], history: [], files: new Map() };
  return { terrain: Uint8Array.of(0, 1, 0, 254), spawn, ...blank, ...changes };
}

export function edit(id, objects = [], changes = {}) {
  const author = { id: 'ada', name: 'Ada', via: 'owner' };
  return { id, at: 1_800_000_000_000 + id, author, action: 'edit', objects, spawn: null, ...changes };
}

export const placing = (placed) => ({ id: placed.id, before: null, after: placed });
export const removing = (removed) => ({ id: removed.id, before: removed, after: null });

export function player(identity, seenAt, changes = {}) {
  return { identity, name: 'Ada', avatar: 'fox', position: [1, 2, 3], yaw: 0.5, seenAt, ...changes };
}
