/** Every kind of field, exported together as `field`. */
export { list, nearOnly, nestedRecord as record, optional, rare } from './compound-fields.ts';
export { angle, number, quaternion, vector2, vector3 } from './continuous-fields.ts';
export { boolean, bytes, choice, exact, integer, press, teleports, text } from './discrete-fields.ts';
