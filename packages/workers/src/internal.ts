// What @subtexel/compiler needs to run its kernels, on its own thread and on workers. It is not part of the public API.

export { ExecutableKernel, type PreparedLaunch } from './client/compiled-launch.js';
export { HelperThreads } from './client/helper-threads.js';
export * from './executor/access.js';
export * from './executor/block-queue.js';
export { linearIndex, PRINT_LIMIT, type EventLog } from './executor/event-log.js';
export * from './executor/executor.js';
export { COORDINATE_PROBES } from './executor/fetch-watch.js';
export * from './executor/instance.js';
export type * from './executor/job.js';
export { RECORD_BYTES, stackAreaBytes } from './executor/launch-record.js';
