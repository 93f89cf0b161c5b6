import { quote } from '@wingyard/game';
import { validateString } from 'gltf-validator';
import { damaged, type Gltf } from './gltf.ts';

const MAX_ISSUES = 1000;
/** Viewers do without these. */
const HARMLESS = /^\/(textures\/\d+\/sampler|skins\/\d+\/skeleton)$|\/(target\/node|camera)$/;

/**
 * Refuses a reference to something that is not there, such as a material or a clip's keys, on which a viewer stops.
 * The validator's other findings are ignored, since many files that draw well have some. It is given no way to load.
 */
export async function checkReferences(json: Gltf): Promise<void> {
  const options = { onlyIssues: ['UNRESOLVED_REFERENCE'], maxIssues: MAX_ISSUES, writeTimestamp: false };
  const { issues } = await validateString(JSON.stringify(json), options).catch(() => {
    // It throws on some values of the wrong type, in words that mean nothing to a user.
    throw damaged('its JSON is not laid out as glTF');
  });
  const fault = issues.messages.find(({ pointer = '' }) => !HARMLESS.test(pointer));
  if (fault) throw damaged(`${quote(fault.pointer)} refers to something that it does not have`);
}
