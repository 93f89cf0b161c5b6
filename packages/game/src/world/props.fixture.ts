/** A flat world with props, and what each client draws of them. */
import { GROUND } from './yard.fixture.ts';

export function prop(asset, [x, y, z], more = {}) {
  const id = [asset, x, y, z].join('_').replaceAll('.', 'p');
  return { id, asset, position: [x, GROUND + y, z], rotation: [0, 0, 0], scale: [1, 1, 1], ...more };
}

/** A pyramid of crates across the Z axis. */
export function stack(rows, z) {
  const row = (level) =>
    Array.from({ length: rows - level }, (_, at) => prop('crate', [(at - (rows - level - 1) / 2) * 1.05, level, z]));
  return Array.from({ length: rows }, (_, level) => row(level)).flat();
}

/** The middle of a prop that is 1 m tall, as that player draws it. */
export function drawn({ view }, { id }) {
  const figure = view.props.get(id);
  const [px, py, pz] = (figure ?? view.objects.get(id)).position;
  const [x, y, z, w] = figure?.rotation ?? [0, 0, 0, 1];
  return [px + (x * y - w * z), py + 0.5 - (x * x + z * z), pz + (y * z + w * x)];
}
