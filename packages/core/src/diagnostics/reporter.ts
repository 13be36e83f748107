import { CudaError } from './cuda-error.js';
import { createReport, type CudaWarning, type Diagnostic, type Report } from './diagnostic.js';
import { withThread } from './running-thread.js';
import type { CudaStatus } from './status.js';

/** How a runtime reports mistakes. */
export interface ReporterOptions {
  /**
   * With `true` (the default), a call throws where a GPU would give zeros or garbage with no error. With `false`, it
   * warns and behaves like the GPU.
   */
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
  /**
   * A kernel fault, such as an illegal address. As in CUDA it is sticky: later calls fail until `cudaDeviceReset`. It
   * is never set in strict mode.
   */
  fault: Report | undefined;
  /** How many calls of `onWarning` are under way. */
  warning = 0;
  readonly #onFault: (() => void) | undefined;

  constructor({ strict = true, onWarning = printWarning }: ReporterOptions = {}, onFault?: () => void) {
    this.strict = strict;
    this.onWarning = onWarning;
    this.#onFault = onFault;
  }

  /** Records an error, which may come from another thread, and throws it. */
  raise(error: Report): never {
    const report = withThread(error);
    this.lastError = report.status;
    if (!this.strict && !report.silentOnGpu && KERNEL_FAULTS.includes(report.status)) {
      this.fault ??= report;
      this.#onFault?.();
    }
    throw new CudaError(report);
  }

  /** Starts a call of the API function `name`. Checks report their mistakes through the returned object. */
  call(name: string): Call {
    return new Call(name, this);
  }
}

/** One call of an API function. It is passed to every check, so that messages can name the function. */
export class Call {
  readonly name: string;
  readonly reporter: Reporter;

  constructor(name: string, reporter: Reporter) {
    this.name = name;
    this.reporter = reporter;
  }

  /** Sets the last error and throws, whether or not the runtime is strict. */
  fail<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>): never {
    return this.reporter.raise(createReport(this.name, diagnostic, facts));
  }

  /**
   * Marks the point at which CUDA would first touch the device. After a kernel fault, the call fails here with that
   * sticky error.
   */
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
   * Reports a mistake after which the call may be able to go on. An error always throws, and a silent mistake throws in
   * strict mode; anything else warns and returns. `seen` holds the ids already warned of, so that each warning is given
   * once.
   */
  report<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>, seen?: Set<string>): void {
    const { id, severity } = diagnostic;
    if (severity === 'error' || (severity === 'silent' && this.reporter.strict)) this.fail(diagnostic, facts);
    if (seen?.has(id)) return;
    seen?.add(id);
    this.reporter.warning++;
    try {
      this.reporter.onWarning(createReport(this.name, diagnostic, facts));
    } finally {
      this.reporter.warning--;
    }
  }
}
