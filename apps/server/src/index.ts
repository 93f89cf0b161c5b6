import { serve } from './serve.ts';
import type { RunningServer, ServerOptions } from './settings/server-options.ts';
import { readSettings } from './settings/settings.ts';

export type { RunningServer, ServerOptions };

/** Serves the page and the worlds in `data`, and resolves once players can join. It reads no environment variables. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return serve(readSettings(options));
}
