import { assetId, fitModel } from '@wingyard/game';
import { Box3, BoxGeometry, Group, Mesh, MeshLambertMaterial, Vector3 } from 'three';

export const GREY = new MeshLambertMaterial({ color: '#808080' });

export function boxAt(size, centre, name = '') {
  const mesh = new Mesh(new BoxGeometry(...size), GREY);
  mesh.name = name;
  mesh.position.set(...centre);
  return mesh;
}

export const modelOf = (...parts) => ({ scene: new Group().add(...parts), animations: [] });

/** What the server would say of this model. */
export function assetOf(file, { scene }, kind = 'scenery', facing = '+z') {
  const box = new Box3().setFromObject(scene);
  const facts = { file, min: box.min.toArray(), size: box.getSize(new Vector3()).toArray() };
  return { ...facts, id: assetId(file, kind), kind, facing, fit: fitModel(facts, kind, facing) };
}

export const byId = (...items) => new Map(items.map((item) => [item.id, item]));

/** Lets every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);
