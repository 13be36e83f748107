import { CudaError } from './cuda-error.js';
import { createReport, type CudaWarning, type Diagnostic, type Report } from './diagnostic.js';
import type { CudaStatus } from './status.js';

/** What becomes of mistakes. */
export interface ReporterOptions {
  /** Throw where a GPU would give zeros or garbage with no error. With `false`, warn and do as the GPU. Default `true`. */
  strict?: boolean;
  /** Receives every warning. By default they go to `console.warn`. */
  onWarning?: (warning: CudaWarning) => void;
}

const KERNEL_FAULTS: readonly CudaStatus[] = ['cudaErrorIllegalAddress', 'cudaErrorMisalignedAddress'];

function printWarning({ id, message, help }: CudaWarning): void {
  console.warn(`subtexel warning [${id}] ${message}\n  help: ${help}`);
}

/** Applies one runtime's policy on errors and warnings, and keeps its last error. */
export class Reporter {
  readonly strict: boolean;
  readonly onWarning: (warning: CudaWarning) => void;
  lastError: CudaStatus = 'cudaSuccess';
  /** The kernel fault that poisons later calls. Never set when strict. */
  fault: Report | undefined;
  readonly #onFault: (() => void) | undefined;

  constructor({ strict = true, onWarning = printWarning }: ReporterOptions = {}, onFault?: () => void) {
    this.strict = strict;
    this.onWarning = onWarning;
    this.#onFault = onFault;
  }

  /** Records an error, which may come from another thread, and throws it. */
  raise(report: Report): never {
    this.lastError = report.status;
    if (!this.strict && !report.silentOnGpu && KERNEL_FAULTS.includes(report.status)) {
      this.fault ??= report;
      this.#onFault?.();
    }
    throw new CudaError(report);
  }

  /** Something to report the mistakes of a call of the function `name` to. */
  call(name: string): Call {
    return new Call(name, this);
  }
}

/** One call of an API function, as its checks see it. */
export class Call {
  readonly name: string;
  readonly reporter: Reporter;

  constructor(name: string, reporter: Reporter) {
    this.name = name;
    this.reporter = reporter;
  }

  /** Refuses the call, whatever the policy: sets the last error and throws. */
  fail<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>): never {
    return this.reporter.raise(createReport(this.name, diagnostic, facts));
  }

  /** Marks the point where a call would reach the device: past a kernel's fault, it fails with that fault again. */
  reachDevice(): void {
    const { fault } = this.reporter;
    if (!fault) return;
    this.reporter.raise({
      ...fault,
      call: this.name,
      message: `${this.name}: an earlier kernel faulted (${fault.message})`,
      help: `${fault.help}; until then, only cudaDeviceReset clears the fault`,
    });
  }

  /**
   * Reports a mistake that the call may survive. A silent one throws when strict; otherwise, and for a warning,
   * this warns and returns. With `seen`, it warns only of an id that is not yet in that set, and adds it.
   */
  report<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>, seen?: Set<string>): void {
    const { id, severity } = diagnostic;
    if (severity === 'error' || (severity === 'silent' && this.reporter.strict)) this.fail(diagnostic, facts);
    if (seen?.has(id)) return;
    seen?.add(id);
    this.reporter.onWarning(createReport(this.name, diagnostic, facts));
  }
}
