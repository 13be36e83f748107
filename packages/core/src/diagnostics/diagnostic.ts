import type { DescriptorPatch } from '../cuda/descriptors.js';
import type { Vector3 } from '../cuda/texel-types.js';
import type { CudaStatus } from './status.js';

/**
 * What a GPU does about a mistake. With `error`, the call returns an error. With `silent`, it gives zeros, garbage or a
 * crash but no error. With `warning`, the call is legal but seldom does what was meant.
 */
export type Severity = 'error' | 'silent' | 'warning';

/** The definition of one kind of mistake. `Facts` is the data that the failing check passes in to build the message. */
export interface Diagnostic<Facts = never> {
  /** A stable name, which keeps its meaning in every release. */
  readonly id: string;
  readonly severity: Severity;
  /** The status that CUDA returns. A silent mistake has the nearest status, and a warning has `cudaSuccess`. */
  readonly status: CudaStatus;
  /** Builds the message, which names the field, its value and the limit. The function's name is put in front of it. */
  readonly problem: (facts: Facts) => string;
  readonly help: string | ((facts: Facts) => string);
  /** Builds a change to the descriptor that corrects the mistake, if there is one. */
  readonly fix?: (facts: Facts) => DescriptorPatch | undefined;
}

/**
 * Defines a diagnostic, inferring `Facts` from the parameter of `problem`. Each needs an entry with the same id in
 * `catalog/`.
 */
export function defineDiagnostic<Facts = void>(diagnostic: Diagnostic<Facts>): Diagnostic<Facts> {
  return diagnostic;
}

/**
 * The description of one error or warning. It is plain data, so it can be posted to another thread or printed as JSON.
 */
export interface Report {
  /** The diagnostic's stable id, and its heading in the list of errors. */
  readonly id: string;
  readonly status: CudaStatus;
  /** The function that was called. */
  readonly call: string;
  /** What went wrong, naming the function, the field, its value and the limit. */
  readonly message: string;
  /** How to correct the mistake. */
  readonly help: string;
  /** True if a GPU gives no error here. */
  readonly silentOnGpu: boolean;
  /** A change to the descriptor that corrects the mistake, if there is one. `applyFix` applies it. */
  readonly fix?: DescriptorPatch;
  /** For an error inside a kernel, the block of the thread that made the call. */
  readonly blockIdx?: Readonly<Vector3>;
  /** For an error inside a kernel, the thread that made the call. */
  readonly threadIdx?: Readonly<Vector3>;
}

/** A warning, as the `onWarning` option of `createRuntime` receives it. */
export type CudaWarning = Report;

/** Builds the report for one occurrence of a diagnostic in the function named `call`. */
export function createReport<Facts>(call: string, diagnostic: Diagnostic<Facts>, facts: Facts): Report {
  const { id, status, severity, help } = diagnostic;
  const fix = diagnostic.fix?.(facts);
  return {
    id,
    status,
    call,
    message: `${call}: ${diagnostic.problem(facts)}`,
    help: typeof help === 'string' ? help : help(facts),
    silentOnGpu: severity !== 'error',
    ...(fix && { fix }),
  };
}
