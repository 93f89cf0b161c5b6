import { signal } from '@preact/signals';
import type { Asset } from '@wingyard/game';
import { NO_UPLOADS, type ServerApi } from '../page/server-api.ts';
import { type Batch, batchesOf, sizeRefusal } from './logic/upload-batches.ts';
import { messageOf, type Tell } from './saver.ts';

export type AssetChoices = Partial<Pick<Asset, 'name' | 'kind' | 'facing'>>;

/** Sends models to the world, one at a time, and changes those that are there. Failures are told to the builder. */
export class Uploader {
  /** `share` is what has been sent, from 0 to 1. At 1 the server is checking it. */
  readonly progress = signal<{ name: string; share: number } | null>(null);
  private readonly api: ServerApi;
  private readonly tell: Tell;

  constructor(api: ServerApi, tell: Tell) {
    this.api = api;
    this.tell = tell;
  }

  /** Gives the last model that was stored, if any. */
  async upload(files: readonly File[]): Promise<Asset | null> {
    if (this.progress.peek()) {
      this.tell('Wait for this upload to finish, then add the next.', 'error');
      return null;
    }
    let stored: Asset | null = null;
    const failures: string[] = [];
    for (const batch of batchesOf(files)) {
      try {
        stored = await this.send(batch);
      } catch (error) {
        failures.push(`${batch.name}: ${messageOf(error)}`);
      }
    }
    this.progress.value = null;
    if (failures.length > 0) this.tell(failures.join('\n'), 'error');
    return stored;
  }

  /** Another kind gives another asset. */
  change(id: string, choices: AssetChoices): Promise<Asset | null> {
    return this.told(this.api.json<Asset>('PATCH', this.api.inWorld(`/assets/${id}`), choices));
  }

  async remove(id: string): Promise<void> {
    await this.told(this.api.request('DELETE', this.api.inWorld(`/assets/${id}`)));
  }

  private async send({ name, files }: Batch<File>): Promise<Asset> {
    const { api } = this;
    const report = (share: number) => {
      this.progress.value = { name, share };
    };
    if (api.hosted) throw new Error(NO_UPLOADS);
    report(0);
    const { limits } = await api.json<{ limits: { maxUploadBytes: number } }>('GET', api.inWorld());
    const refusal = sizeRefusal(files, limits.maxUploadBytes);
    if (refusal) throw new Error(refusal);
    const form = new FormData();
    for (const file of files) form.append('files', file, file.name);
    return api.upload<Asset>(api.inWorld('/assets'), form, report);
  }

  private told<Answer>(request: Promise<Answer>): Promise<Answer | null> {
    return request.catch((error) => {
      this.tell(messageOf(error), 'error');
      return null;
    });
  }
}
