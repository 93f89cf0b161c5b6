/** A server in a process of its own, which is watched through its `/metrics`. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import process from 'node:process';
import { createInterface, type Interface } from 'node:readline';
import type { Readable } from 'node:stream';

const ANSWER_WITHIN_MS = 10_000;

export type Readings = (name: string) => number;

export class ServerProcess {
  /** Emits each `line` of its log. */
  readonly log: Interface;
  /** What it has logged as a warning or worse, or not as JSON. */
  readonly complaints: string[] = [];
  url = '';
  private readonly child: ChildProcess;
  private readonly ended: Promise<unknown>;

  private constructor(args: string[]) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('WINGYARD_')));
    this.child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.ended = once(this.child, 'close');
    this.log = createInterface(this.child.stderr as Readable).setMaxListeners(0);
    this.log.on('line', (line) => line.startsWith('{"level":30') || this.complaints.push(line));
    const kill = () => this.child.kill();
    process.once('exit', kill);
    this.child.once('close', () => process.off('exit', kill));
  }

  /** It must print its address. */
  static async start(args: string[]): Promise<ServerProcess> {
    const server = new ServerProcess(args);
    const printed = await Promise.race([once(server.child.stdout as Readable, 'data'), server.ended]);
    server.url = /http:\S+/.exec(String(printed))?.[0] ?? '';
    if (!server.url) throw new Error(`The server did not start: ${server.complaints.join(' ')}`);
    return server;
  }

  /** A name alone gives the sum over all its labels. A label that has not been counted yet gives 0. */
  async read(): Promise<Readings> {
    const text = await (
      await fetch(`${this.url}/metrics`, {
        headers: { Connection: 'close' },
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      })
    ).text();
    const totals = new Map<string, number>();
    for (const [, name = '', labels, value] of text.matchAll(/^(\w+)(\{.*\})? (\S+)$/gm)) {
      if (labels) totals.set(name + labels, Number(value));
      totals.set(name, (totals.get(name) ?? 0) + Number(value));
    }
    return (name) => {
      const total = totals.get(name);
      if (total === undefined && !text.includes(`# TYPE ${name.split('{')[0]} `))
        throw new Error(`The server has no metric ${name}.`);
      return total ?? 0;
    };
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.ended;
  }
}
