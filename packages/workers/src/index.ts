/// <reference lib="esnext.disposable" preserve="true" />
export { createPool } from './client/pool.js';
export type { JobOptions, KernelSource, Pool, PoolOptions } from './client/types.js';
