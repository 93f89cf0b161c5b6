import type { Command } from 'commander';
import { withStore } from '../store/open-store.ts';
import { issueOwnerKey } from '../store/owner-key.ts';
import { addSettingFlags, storeSettingsOf } from './setting-flags.ts';

const HELP = { port: "the server's port", lan: 'the server runs with --lan, so the link has https' };

export function addOwnerLinkCommand(program: Command): void {
  const command = program.command('owner-link').description("print a new owner's link, which ends the old one");
  addSettingFlags(command, ['data', 'databaseUrl', 'port', 'lan', 'publicUrl'], HELP).action(async () => {
    const { data, databaseUrl, port, lan, publicUrl } = storeSettingsOf(command);
    if (port === 0 && !publicUrl) throw new Error("A link cannot have port 0. Give the server's port with --port.");
    const origin = publicUrl ?? `${lan ? 'https' : 'http'}://127.0.0.1:${port}`;
    const key = await withStore({ data, databaseUrl }, issueOwnerKey);
    console.log(`The owner's new link. Keep it secret; the old one no longer works: ${origin}/#key=${key}`);
  });
}
