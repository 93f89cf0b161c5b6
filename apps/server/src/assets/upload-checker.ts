/** Checks uploads one at a time, in a child process, so that no file can stall or end the server. */
import { resolve } from 'node:path';
import {
  ASSET_NAME_LIMIT,
  type CheckedModel,
  cleanLine,
  Denial,
  MAX_LISTED_CLIPS,
  type ModelFacts,
} from '@wingyard/game';
import { CheckChild, type ChildLimits } from './check-child.ts';
import type { Results, Task } from './check-job.ts';
import type { UploadFile } from './model-file.ts';
import {
  checkCount,
  checkUploadBytes,
  DEFAULT_UPLOAD_LIMITS,
  MODEL_LIMITS,
  type UploadLimits,
} from './upload-limits.ts';

export interface CheckerLimits extends ChildLimits {
  /** These two count the job at work as well as those that wait. */
  maxQueuedJobs: number;
  maxQueuedBytes: number;
  /** How long the process waits for another job. */
  idleMs: number;
}

export const DEFAULT_CHECKER_LIMITS: Readonly<CheckerLimits> = Object.freeze({
  maxMemoryBytes: 1_000_000_000,
  timeoutMs: 60_000,
  maxQueuedJobs: 32,
  maxQueuedBytes: 200_000_000,
  idleMs: 20_000,
});

/** Each method rejects with a Denial. */
export class UploadChecker {
  readonly #limits: UploadLimits;
  readonly #own: CheckerLimits;
  readonly #queued = { jobs: 0, bytes: 0 };
  #lastJob: Promise<unknown> = Promise.resolve();
  #child: CheckChild | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(limits: Partial<UploadLimits> = {}, own: Partial<CheckerLimits> = {}) {
    this.#limits = withDefaults(DEFAULT_UPLOAD_LIMITS, limits);
    this.#own = withDefaults(DEFAULT_CHECKER_LIMITS, own);
  }

  /** The id of the child process, while there is one. */
  get processId(): number | undefined {
    return this.#child?.alive ? this.#child.id : undefined;
  }

  /** Makes a model to store of one file, or of a model and its side files. */
  async check(files: UploadFile[]): Promise<CheckedModel> {
    const bytes = files.reduce((sum, file) => sum + file.bytes.length, 0);
    checkCount('The upload has', files.length, MODEL_LIMITS.files, 'files');
    checkUploadBytes('The upload', bytes, this.#limits);
    if (bytes === 0) throw new Denial('invalid', 'The upload is empty.');
    const plain = files.map((file) => ({ name: file.name, bytes: file.bytes }));
    const model = await this.#enqueue({ kind: 'upload', files: plain }, bytes);
    return { ...model, facts: withListedClips(model.facts) };
  }

  /** The same checks on a GLB that was stored before, which is left as it is. */
  async verify(glb: Uint8Array): Promise<ModelFacts> {
    checkUploadBytes('The model', glb.length, this.#limits);
    return withListedClips(await this.#enqueue({ kind: 'verify', glb }, glb.length));
  }

  /** Like `check`, for a model on disk, and with every clip's whole name. Never pass it a path from the network. */
  inspect(path: string): Promise<CheckedModel> {
    return this.#enqueue({ kind: 'file', path: resolve(path) }, 0);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#idleTimer);
    await this.#child?.stop();
    await this.#lastJob;
  }

  async #enqueue<Given extends Task>(task: Given, bytes: number): Promise<Results[Given['kind']]> {
    const queued = this.#queued;
    const { maxQueuedJobs, maxQueuedBytes } = this.#own;
    if (queued.jobs >= maxQueuedJobs || (queued.jobs > 0 && queued.bytes + bytes > maxQueuedBytes)) {
      throw new Denial('busy', 'Too many uploads are waiting to be checked. Try again in a moment.');
    }
    queued.jobs++;
    queued.bytes += bytes;
    const job = this.#lastJob.then(() => this.#run(task));
    this.#lastJob = job.then(forget, forget);
    try {
      return (await job) as Results[Given['kind']];
    } catch (error) {
      throw this.#closed ? stopping() : error;
    } finally {
      queued.jobs--;
      queued.bytes -= bytes;
    }
  }

  async #run(task: Task): Promise<Results[Task['kind']]> {
    if (this.#closed) throw stopping();
    clearTimeout(this.#idleTimer);
    const child = this.#child?.alive ? this.#child : new CheckChild(this.#own);
    this.#child = child;
    const { outcome, reusable } = await child.run({ task, limits: this.#limits });
    if (reusable) this.#idleTimer = setTimeout(() => void child.stop(), this.#own.idleMs).unref();
    else await child.stop();
    if ('result' in outcome) return outcome.result;
    throw new Denial(outcome.denial, outcome.message);
  }
}

/** An asset's facts go to every player, so its list of clips is bounded. The file keeps them all. */
function withListedClips(facts: ModelFacts): ModelFacts {
  const shorten = (name: string) => [...cleanLine(name)].slice(0, ASSET_NAME_LIMIT).join('');
  return { ...facts, animations: facts.animations.slice(0, MAX_LISTED_CLIPS).map(shorten) };
}

/** Takes only the fields that the defaults have, since callers may pass all of their settings. */
function withDefaults<Limits extends object>(defaults: Limits, given: Partial<Limits>): Limits {
  const entries = Object.entries(defaults).map(([name, value]) => [name, given[name as keyof Limits] ?? value]);
  return Object.fromEntries(entries);
}

function stopping(): Denial {
  return new Denial('busy', 'The server is stopping. Try again in a moment.');
}

function forget(): void {}
