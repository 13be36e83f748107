import { MemoryStore } from '../cache/store.js';
import { refusal } from '../compile-error.js';
import { loadLlvm } from '../toolchain/load.js';
import { runTool, TOOLCHAIN } from '../toolchain/tool.js';
import type { Platform } from './platform.js';

const store = new MemoryStore(192 * 2 ** 20);
let lastRun: Promise<unknown> = Promise.resolve();

/** clang on the calling thread, which should be a worker, and a cache in memory. */
export const platform: Platform = {
  runTool(request, onDownload) {
    // Runs take turns, since two that started together would each download the toolchain.
    const run = lastRun.then(async () => {
      const llvm = await loadLlvm();
      if (typeof llvm === 'string') throw refusal(llvm, `npm install ${TOOLCHAIN}`);
      return runTool(llvm, request, onDownload);
    });
    lastRun = run.catch(() => {});
    return run;
  },
  store: () => store,
  sleep(milliseconds) {
    // Atomics.wait needs shared memory, which most pages lack.
    for (const end = performance.now() + milliseconds; performance.now() < end;);
  },
};
