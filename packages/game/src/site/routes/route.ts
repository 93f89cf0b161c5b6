/** The routes under one world's address, apart from how they are reached: by HTTP, or in a browser that hosts. */
import type { Caller } from '../access.ts';
import { Denial, type DenialKind, quote } from '../denial.ts';
import type { Site } from '../site.ts';

export interface RouteRequest {
  readonly caller: Caller;
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: Readonly<Record<string, string | undefined>>;
  /** The body. A route that is for few checks the caller before it reads this. */
  json(): Promise<unknown>;
  log(message: string, details?: object): void;
}

export interface RouteAnswer {
  readonly status: 200 | 201 | 204;
  readonly body?: unknown;
}

export type Route = (site: Site, request: RouteRequest) => Promise<RouteAnswer>;

/** By the path after the world's, in which `:name` stands for any one part, and then by method. */
export type Routes = Record<string, Partial<Record<'GET' | 'POST' | 'PATCH' | 'DELETE', Route>>>;

export const DONE: RouteAnswer = { status: 204 };

export const DENIAL_STATUSES = {
  invalid: 400,
  'unknown-key': 401,
  forbidden: 403,
  locked: 401,
  missing: 404,
  conflict: 409,
  limit: 413,
  busy: 503,
  storage: 507,
} as const satisfies Record<DenialKind, number>;

export function found(body: unknown): RouteAnswer {
  return { status: 200, body };
}

/** A JSON object. With `known`, it may have no other fields. */
export function fieldsOf(body: unknown, known?: string[]): Record<string, unknown> {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Denial('invalid', 'The body must be a JSON object.');
  }
  const stray = known && Object.keys(body).find((field) => !known.includes(field));
  if (stray === undefined) return { ...body };
  throw new Denial('invalid', `The body has an unknown field, ${quote(stray)}. It takes ${known?.join(', ')}.`);
}
