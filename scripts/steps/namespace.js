import { spawnSync } from 'node:child_process';
import { say } from './processes.js';

/** @typedef {import('./processes.js').Command} Command */

const ISOLATE = ['--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/**
 * Puts a command in a network namespace with nothing but loopback, where this machine allows it: as root on Linux.
 * @param {Command} command
 * @returns {Command}
 */
export function onLoopbackOnly(command) {
  if (spawnSync('unshare', [...ISOLATE, 'true']).status === 0) return ['unshare', ...ISOLATE, ...command];
  say('No network namespace can be made here. The pages still pass on only loopback candidates.');
  return command;
}
