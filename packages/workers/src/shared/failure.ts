import { CudaError, type Report } from '@subtexel/core';
import type { Reporter } from '@subtexel/core/internal';

/** A value thrown in a worker, in a form that survives a structured clone. */
export type Failure = { readonly report: Report } | { readonly thrown: unknown; readonly fields?: object };

function cloneOrText(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return String(value);
  }
}

/**
 * Serialises a thrown value. Cloning an error keeps its built-in class, message and stack, so its name and fields are
 * sent separately.
 */
export function packFailure(thrown: unknown): Failure {
  if (thrown instanceof CudaError) return { report: thrown.toJSON() };
  if (!(thrown instanceof Error)) return { thrown: cloneOrText(thrown) };
  const fields = Object.entries({ ...thrown, name: thrown.name }).map(([key, value]) => [key, cloneOrText(value)]);
  return { thrown: cloneOrText(thrown), fields: Object.fromEntries(fields) };
}

/** Rethrows a worker's failure. A `CudaError` becomes the runtime's last error, as if it had arisen on this thread. */
export function raiseFailure(reporter: Reporter, failure: Failure): never {
  if ('report' in failure) reporter.raise(failure.report);
  const { thrown, fields = {} } = failure;
  if (thrown instanceof Error) {
    for (const [key, value] of Object.entries(fields))
      if (Reflect.get(thrown, key) !== value) Reflect.set(thrown, key, value);
  }
  throw thrown;
}
