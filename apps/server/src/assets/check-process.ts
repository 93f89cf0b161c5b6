/** The entry point of the child process. Its arguments are its memory cap in bytes and its parent's id. */
import { constants, setPriority } from 'node:os';
import { Denial, quote } from '@wingyard/game';
import type { Job, Reply, Results, Task } from './check-job.ts';
import { checkModel, examineGlb } from './check-model.ts';
import { diskSource } from './disk-source.ts';
import { uploadSource } from './upload-source.ts';
import { startWatchdog } from './watchdog.ts';

/** What one job leaves behind must not count much against the next. */
const MAX_IDLE_SHARE_OF_CAP = 0.3;
const MAX_CAUSE_CHARACTERS = 200;

try {
  // Where cores are few, the server's ticks come first.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It is lower than that already.
}

const maxMemoryBytes = Number(process.argv[2]);
const watching = startWatchdog(maxMemoryBytes, Number(process.argv[3]));

process.on('disconnect', () => process.exit());
process.on('message', async (job: Job) => {
  await watching;
  process.send?.(await answer(job));
});

async function answer(job: Job): Promise<Reply> {
  const isLean = () => process.memoryUsage.rss() < maxMemoryBytes * MAX_IDLE_SHARE_OF_CAP;
  try {
    return { outcome: { result: await perform(job) }, reusable: isLean() };
  } catch (error) {
    if (error instanceof Denial) return { outcome: { denial: error.kind, message: error.message }, reusable: isLean() };
    const cause = quote(error instanceof Error ? error.message : String(error), MAX_CAUSE_CHARACTERS);
    return { outcome: { denial: 'invalid', message: `The model could not be read: ${cause}.` }, reusable: false };
  }
}

async function perform({ task, limits }: Job): Promise<Results[Task['kind']]> {
  switch (task.kind) {
    case 'upload':
      return checkModel(await uploadSource(task.files, limits), limits);
    case 'file':
      return checkModel(await diskSource(task.path, limits), limits);
    case 'verify':
      return (await examineGlb(task.glb, limits)).facts;
  }
}
