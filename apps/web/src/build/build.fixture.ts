/** An unturned object of natural size. */
export function objectAt(id, position, fields = {}) {
  return { id, asset: 'block', position, rotation: [0, 0, 0], scale: [1, 1, 1], ...fields };
}

export const NO_UPLOADS = new Map();
