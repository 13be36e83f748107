import type { Stage } from '@subtexel/core/internal';
import { Chunks } from '../shared/chunks.js';
import type { Work } from './running-job.js';
import type { Scheduler } from './scheduler.js';
import type { JobOptions } from './types.js';

/** Spreads the rows of a stage over the workers. The caller keeps the stage's memory allocated until this settles. */
export async function runStage(scheduler: Scheduler, stage: Stage, options: JobOptions): Promise<number> {
  const work: Work = {
    call: scheduler.call(stage.name),
    chunks: Chunks.divide(stage.rows, stage.rowsAtOnce, true),
    kind: 'batch',
    maxWorkers: scheduler.threads,
    run: (worker, assignment) => worker.request('runStage', [stage, assignment]),
    end() {},
  };
  await scheduler.run(work, options);
  return work.chunks.statusFlags;
}
