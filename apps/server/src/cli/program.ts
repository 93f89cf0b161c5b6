import { Command } from 'commander';
import { description, version } from '../../../../package.json' with { type: 'json' };
import { addBackupCommand } from './backup-command.ts';
import { addBotsCommand } from './bots-command.ts';
import { addCopyCommand } from './copy-command.ts';
import { addExportCommand } from './export-command.ts';
import { addImportCommand } from './import-command.ts';
import { addInspectCommand } from './inspect-command.ts';
import { addOwnerLinkCommand } from './owner-link-command.ts';
import { addServeCommand } from './serve-command.ts';

/** Runs the `wingyard` command. A failure is one line on stderr and a non-zero exit code. */
export async function runCommand(args: string[]): Promise<void> {
  const program = new Command('wingyard').description(description).version(version);
  program.configureOutput({ outputError: (message) => report(message.replace(/^error: /, '')) });
  const serve = addServeCommand(program);
  addBotsCommand(program);
  addExportCommand(program);
  addImportCommand(program);
  addBackupCommand(program);
  addCopyCommand(program);
  addOwnerLinkCommand(program);
  addInspectCommand(program);
  // Most people want the flags of the default command.
  program.addHelpText('after', () => `\n${serve.helpInformation()}`);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    report(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}

function report(message: string): void {
  console.error(`wingyard: ${message.trim().replace(/\s*\n\s*/g, ' ')}`);
}
