import type { DescriptorPatch } from '../cuda/descriptors.js';
import type { Report } from './diagnostic.js';
import { STATUSES, type CudaStatus } from './status.js';

/**
 * The error that a failed call throws. It has CUDA's status, the cause in `message` and the remedy in `help`. To send
 * one to another thread, post `error.toJSON()` and pass that to the constructor.
 */
export class CudaError extends Error implements Report {
  /** The stable name of the mistake, under which the list of errors explains it. */
  readonly id: string;
  /** The status that CUDA returns, or the nearest one if CUDA returns none. */
  readonly status: CudaStatus;
  /** The numeric value of `status` in `cudaError_t`. */
  readonly code: number;
  /** The name of the function that failed. */
  readonly call: string;
  /** How to correct the mistake. */
  readonly help: string;
  /** True if a GPU gives no error here, and returns zeros or garbage instead. */
  readonly silentOnGpu: boolean;
  /** A change to the descriptor that corrects the mistake, if there is one. `applyFix` applies it. */
  declare readonly fix?: DescriptorPatch;
  /** For an error inside a kernel, the block of the thread that made the call. */
  declare readonly blockIdx?: Report['blockIdx'];
  /** For an error inside a kernel, the thread that made the call. */
  declare readonly threadIdx?: Report['threadIdx'];

  constructor(report: Report) {
    super(report.message);
    this.id = report.id;
    this.status = report.status;
    this.code = STATUSES[report.status].code;
    this.call = report.call;
    this.help = report.help;
    this.silentOnGpu = report.silentOnGpu;
    if (report.fix) this.fix = report.fix;
    if (report.blockIdx) this.blockIdx = report.blockIdx;
    if (report.threadIdx) this.threadIdx = report.threadIdx;
  }

  /** The error as plain data. */
  toJSON(): Report & { code: number } {
    const { id, status, code, call, message, help, silentOnGpu, fix, blockIdx, threadIdx } = this;
    return {
      id,
      status,
      code,
      call,
      message,
      help,
      silentOnGpu,
      ...(fix && { fix }),
      ...(threadIdx && { blockIdx, threadIdx }),
    };
  }
}

// The name is set on the prototype so that it already appears in the first line of the stack trace.
CudaError.prototype.name = 'CudaError';
