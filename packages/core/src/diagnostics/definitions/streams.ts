import { defineDiagnostic } from '../diagnostic.js';
import { show } from '../wording.js';

/** A texture or surface object that is destroyed while a launch on a stream may still use it. */
export const destroyedInFlight = defineDiagnostic({
  id: 'destroyed-in-flight',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (kind: string) =>
    `a launch on a stream used this ${kind}, and nothing has waited for it; on a GPU the kernel may still be running`,
  help: 'call cudaStreamSynchronize(stream) first, or wait for an event recorded after the launch',
});

/** `cudaEventElapsedTime` on an event that holds no time. */
export const untimedEvent = defineDiagnostic({
  id: 'untimed-event',
  severity: 'error',
  status: 'cudaErrorInvalidResourceHandle',
  problem: ({ name, timed }: { name: string; timed: boolean }) =>
    `${name} ${timed ? 'has not been recorded' : 'was created with cudaEventDisableTiming'}, so it holds no time`,
  help: ({ name, timed }) => (timed ? `call cudaEventRecord(${name}) first` : 'create it with cudaEventCreate'),
});

/** `cudaStreamCreateWithFlags` with flags that a stream does not have. */
export const unknownStreamFlags = defineDiagnostic({
  id: 'unknown-stream-flags',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (flags: unknown) => `flags is ${show(flags)}, which is ignored here, but CUDA returns cudaErrorInvalidValue`,
  help: 'give cudaStreamDefault or cudaStreamNonBlocking',
});
