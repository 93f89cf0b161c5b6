#!/usr/bin/env node
import { runCommand } from './cli/program.ts';

await runCommand(process.argv.slice(2));
