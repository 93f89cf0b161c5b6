/** From the least to the most that one may do. */
export const ROLES = ['visitor', 'builder', 'owner'] as const;

export type Role = (typeof ROLES)[number];

/** In characters. A key is the secret in an owner's or builder's link, and an HTTP request's bearer token. */
export const MAX_KEY_LENGTH = 256;
