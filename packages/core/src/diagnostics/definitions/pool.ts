// The mistakes that only a worker pool can meet. @subtexel/workers raises them.
import { defineDiagnostic } from '../diagnostic.js';
import { nearestName } from '../wording.js';

/** A job given to a pool that is closed, or cut short by `close`. */
export const poolClosed = defineDiagnostic({
  id: 'pool-closed',
  severity: 'error',
  status: 'cudaErrorInvalidResourceHandle',
  problem: () => 'the pool has been closed',
  help: 'await every job before pool.close(), or create another pool',
});

/** A worker that failed to start, or that died during a job which cannot safely be run again. */
export const workerDied = defineDiagnostic({
  id: 'worker-died',
  severity: 'error',
  status: 'cudaErrorLaunchFailure',
  problem: (cause: string) => `a worker died: ${cause}`,
  help: "if it did not start, bundle 'subtexel/workers/worker' apart and pass its URL to createPool as workerUrl; a kernel must not end its thread or exhaust its memory; the next job gets a new worker",
});

/** A kernel's module that cannot be imported. */
export const kernelNotLoaded = defineDiagnostic({
  id: 'kernel-not-loaded',
  severity: 'error',
  status: 'cudaErrorInvalidDeviceFunction',
  problem: ({ url, cause }: { url: string; cause: string }) => `a worker could not import ${url}: ${cause}`,
  help: "give the URL of a JavaScript module, such as new URL('./kernels.js', import.meta.url)",
});

/** A kernel that its module does not export. */
export const kernelNotExported = defineDiagnostic({
  id: 'kernel-not-exported',
  severity: 'error',
  status: 'cudaErrorInvalidDeviceFunction',
  problem: ({ url, name }: { url: string; name: string; names: string[] }) => `${url} does not export '${name}'`,
  help: ({ name, names }) =>
    names.length > 0
      ? `did you mean '${nearestName(name, names)}'? It exports ${names.join(', ')}`
      : 'export the kernel',
});

/** A texture or surface that a kernel in a worker uses, but that was not an argument of the launch. */
export const handleNotPassed = defineDiagnostic({
  id: 'handle-not-passed',
  severity: 'error',
  status: 'cudaErrorInvalidResourceHandle',
  problem: (kind: string) => `the ${kind} is none of those among the arguments of pool.launch`,
  help: (kind) => `pass the ${kind} itself as an argument, alone or in an array or object; its number then works too`,
});
