import type { DescriptorPatch } from '../cuda/descriptors.js';
import type { CudaStatus } from './status.js';

/**
 * What a GPU does about a mistake. `error`: the call returns an error. `silent`: it gives zeros, garbage or a crash
 * with no error. `warning`: the call is legal, but seldom meant.
 */
export type Severity = 'error' | 'silent' | 'warning';

/** One row of the diagnostics table. `Facts` is what the place of the mistake knows about it. */
export interface Diagnostic<Facts = never> {
  /** Keeps its meaning in every release. */
  readonly id: string;
  readonly severity: Severity;
  /** What CUDA returns; for a silent mistake the nearest status; for a warning `cudaSuccess`. */
  readonly status: CudaStatus;
  /** Names the field, its value and the limit. The call's name is put in front. */
  readonly problem: (facts: Facts) => string;
  readonly help: string | ((facts: Facts) => string);
  /** The change of descriptor that mends the mistake, if there is one. */
  readonly fix?: (facts: Facts) => DescriptorPatch | undefined;
}

/** Infers `Facts` from the parameter of `problem`. Each row needs an entry of the same id in `catalog/`. */
export function defineDiagnostic<Facts = void>(diagnostic: Diagnostic<Facts>): Diagnostic<Facts> {
  return diagnostic;
}

/** A mistake put into words. It is plain data, so it can be posted to another thread or printed as JSON. */
export interface Report {
  /** The diagnostic's stable id, and its heading in the list of errors. */
  readonly id: string;
  readonly status: CudaStatus;
  /** The function that was called. */
  readonly call: string;
  /** The call, the field, its value and the limit. */
  readonly message: string;
  /** How to mend it. */
  readonly help: string;
  /** A GPU gives no error here. */
  readonly silentOnGpu: boolean;
  /** The change of descriptor that mends it, if there is one. */
  readonly fix?: DescriptorPatch;
}

/** What `onWarning` receives. */
export type CudaWarning = Report;

/** Puts one occurrence of a diagnostic into words. */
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
