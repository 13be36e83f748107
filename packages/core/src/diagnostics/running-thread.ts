// Remembers which thread of a JavaScript kernel is running, so that an error can name it. Kernels run synchronously,
// so one variable serves every runtime.
import type { Vector3 } from '../cuda/texel-types.js';
import type { Report } from './diagnostic.js';

interface Place {
  readonly blockIdx: Readonly<Vector3>;
  readonly threadIdx: Readonly<Vector3>;
}

let running: { kernel: string; place: Place } | undefined;

const showIndex = ({ x, y, z }: Vector3) => `(${x}, ${y}, ${z})`;
const copyPlace = ({ blockIdx, threadIdx }: Place) => ({ blockIdx: { ...blockIdx }, threadIdx: { ...threadIdx } });

/**
 * Runs a kernel's threads, which update `place` as they go. An error that the kernel's own code throws gets `blockIdx`
 * and `threadIdx` as properties.
 */
export function runAsThread(kernel: string, place: Place, run: () => void): void {
  const outer = running;
  running = { kernel, place };
  try {
    run();
  } catch (error) {
    if (error instanceof Error && !('threadIdx' in error) && Object.isExtensible(error)) {
      Object.assign(error, copyPlace(place));
    }
    throw error;
  } finally {
    running = outer;
  }
}

/** Whether a JavaScript kernel is running. */
export function isInKernel(): boolean {
  return running !== undefined;
}

/** Adds the running thread, if there is one, to a report that names none yet. */
export function withThread(report: Report): Report {
  if (!running || report.threadIdx) return report;
  const { kernel, place } = running;
  const thread = `blockIdx ${showIndex(place.blockIdx)}, threadIdx ${showIndex(place.threadIdx)}`;
  const message = `${report.message}, in ${kernel ? `kernel ${kernel}` : 'the kernel'} at ${thread}`;
  return { ...report, message, ...copyPlace(place) };
}
