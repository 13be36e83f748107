import { MemoryStore } from '../cache/store.js';
import { refusal } from '../compile-error.js';
import { loadLlvm } from '../toolchain/load.js';
import { runTool, TOOLCHAIN, type Download, type Llvm } from '../toolchain/tool.js';
import type { Platform } from './platform.js';

const store = new MemoryStore(192 * 2 ** 20);
let loading: Promise<Llvm> | undefined;
let lastRun: Promise<unknown> = Promise.resolve();

async function download(onDownload?: (download: Download) => void): Promise<Llvm> {
  const llvm = await loadLlvm().catch(explainFailure);
  if (typeof llvm === 'string') throw refusal(llvm, `npm install ${TOOLCHAIN}`);
  // Without arguments this only fetches. Without a callback it would print its progress.
  const fetchProgress = ({ doneLength, totalLength }: { doneLength: number; totalLength: number }) =>
    onDownload?.({ loaded: doneLength, total: totalLength });
  await Promise.resolve(llvm.runLLVM(undefined, {}, { fetchProgress })).catch(explainFailure);
  return llvm;
}

function explainFailure(error: Error): never {
  // The next build tries again.
  loading = undefined;
  const help = 'check the connection, and that the server sends .wasm files as application/wasm';
  throw refusal(`clang could not be loaded: ${error.message}`, help);
}

/** clang on the calling thread, which should be a worker, and a cache in memory. */
export const platform: Platform = {
  async runTool(request, onDownload) {
    const llvm = await (loading ??= download(onDownload));
    // Runs take turns, since each has a large memory of its own.
    const run = lastRun.then(() => runTool(llvm, request));
    lastRun = run.catch(() => {});
    return run;
  },
  store: () => store,
  sleep(milliseconds) {
    // Atomics.wait needs shared memory, which most pages lack.
    for (const end = performance.now() + milliseconds; performance.now() < end;);
  },
};
