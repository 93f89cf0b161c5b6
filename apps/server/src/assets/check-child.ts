/** The server's end of one child process, which does one job at a time. */
import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { pathToFileURL } from 'node:url';
import { Denial } from '@wingyard/game';
import type { Job, Reply } from './check-job.ts';
import { OUT_OF_MEMORY } from './watchdog.ts';

export interface ChildLimits {
  /** Resident memory, all kinds together. */
  maxMemoryBytes: number;
  /** For one job, the start of the process included. */
  timeoutMs: number;
}

const KEPT_ERROR_CHARACTERS = 8000;
/** The child reads other people's files, so it is handed none of the server's secrets. */
const INHERITED_VARIABLE = /^(PATH|HOME|TMPDIR|TEMP|TMP|SystemRoot|LD_LIBRARY_PATH)$/i;
const ADVICE = 'Use fewer triangles or smaller textures.';

export class CheckChild {
  readonly #process: ChildProcess;
  readonly #limits: ChildLimits;
  readonly #ended: Promise<void>;
  #errorText = '';
  #alive = true;

  constructor(limits: ChildLimits) {
    this.#limits = limits;
    this.#process = start(limits);
    this.#process.stderr?.on('data', (text) => {
      this.#errorText = (this.#errorText + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.#ended = new Promise((resolve) => {
      const end = () => {
        this.#alive = false;
        resolve();
      };
      this.#process.on('close', end).on('error', end);
    });
    // Only a job's timer keeps the parent alive.
    this.#process.unref();
    this.#process.channel?.unref();
    (this.#process.stderr as Socket | null)?.unref();
  }

  get alive(): boolean {
    return this.#alive;
  }

  get id(): number | undefined {
    return this.#process.pid;
  }

  /** Rejects with a Denial if the process dies or takes too long. */
  async run(job: Job): Promise<Reply> {
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      void this.stop();
    }, this.#limits.timeoutMs);
    const reply = await new Promise<Reply | undefined>((resolve) => {
      const died = () => resolve(undefined);
      this.#process.once('close', died).once('error', died);
      this.#process.once('message', (message: Reply) => {
        this.#process.off('close', died).off('error', died);
        resolve(message);
      });
      // A send fails when the process has died, which `close` tells with its cause.
      this.#process.send?.(job, () => {});
    });
    clearTimeout(timer);
    if (!reply) throw this.#whyDead(timedOut);
    return reply;
  }

  async stop(): Promise<void> {
    this.#alive = false;
    this.#process.ref();
    (this.#process.stderr as Socket | null)?.ref();
    this.#process.channel?.ref();
    this.#process.kill('SIGKILL');
    await this.#ended;
  }

  #whyDead(timedOut: boolean): Denial {
    const { timeoutMs, maxMemoryBytes } = this.#limits;
    const tooCostly = (limit: string) =>
      new Denial('limit', `Checking the model took more than the limit of ${limit}. ${ADVICE}`);
    if (timedOut) return tooCostly(`${timeoutMs / 1000} s`);
    if (this.#errorText.includes(OUT_OF_MEMORY)) return tooCostly(`${maxMemoryBytes / 1e6} MB of memory`);
    const cause = this.#process.signalCode ?? `exit code ${this.#process.exitCode}`;
    const denial = new Denial('invalid', `The check of this model crashed (${cause}). Export it again, and retry.`);
    return Object.assign(denial, { cause: this.#errorText });
  }
}

function start({ maxMemoryBytes }: ChildLimits): ChildProcess {
  const fromSource = import.meta.url.endsWith('.ts');
  // In the bundle this module lies at the top of dist/, and the entry keeps its folder.
  const entry = new URL(fromSource ? './check-process.ts' : './assets/check-process.js', import.meta.url);
  return fork(entry, [String(maxMemoryBytes), String(process.pid)], {
    execArgv: fromSource ? sourceFlags() : [],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED_VARIABLE.test(name))),
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
}

function sourceFlags(): string[] {
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx'));
  return [`--import=${loader}`, '--conditions=@wingyard/source'];
}
