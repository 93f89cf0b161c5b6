/** What passes between the server and the process that checks its uploads. */
import type { CheckedModel, DenialKind, ModelFacts } from '@wingyard/game';
import type { UploadFile } from './model-file.ts';
import type { UploadLimits } from './upload-limits.ts';

export type Task =
  { kind: 'upload'; files: UploadFile[] } | { kind: 'file'; path: string } | { kind: 'verify'; glb: Uint8Array };

export interface Results {
  upload: CheckedModel;
  file: CheckedModel;
  verify: ModelFacts;
}

export interface Job {
  task: Task;
  limits: UploadLimits;
}

export interface Reply {
  outcome: { result: Results[Task['kind']] } | { denial: DenialKind; message: string };
  /** Whether the process is fit for another job. */
  reusable: boolean;
}
