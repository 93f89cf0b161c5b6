import type { Caller } from '../access.ts';
import type { Site } from '../site.ts';
import { HISTORY_ROUTES } from './history.ts';
import { LINK_ROUTES } from './links.ts';
import { MODERATION_ROUTES } from './moderation.ts';
import { found, type Route, type Routes } from './route.ts';

/** Those that are the same on every kind of host. It checks the world's password before it calls one. */
export const MANAGING_ROUTES: Routes[] = [HISTORY_ROUTES, LINK_ROUTES, MODERATION_ROUTES];

/** What a caller learns of a world and of their standing in it. The host adds its own limits. */
export async function describeWorld({ layout, permissions }: Site, caller: Caller) {
  const { name, spawn, settings } = layout;
  const role = await permissions.roleOf(caller);
  const keyRole = await permissions.roleOfKey(caller.key);
  return { name, spawn, settings, locked: layout.guard.lock !== null, role, keyRole };
}

export const changeSettings: Route = async ({ permissions }, { caller, json, log }) => {
  await permissions.require('owner', caller);
  const settings = await permissions.changeSettings(caller, await json());
  log("A world's settings were changed", { settings });
  return found(settings);
};
