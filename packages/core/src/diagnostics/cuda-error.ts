import type { DescriptorPatch } from '../cuda/descriptors.js';
import type { Report } from './diagnostic.js';
import { STATUSES, type CudaStatus } from './status.js';

/** A refused call: CUDA's status, with the cause and the fix. `new CudaError(error.toJSON())` is a faithful copy. */
export class CudaError extends Error implements Report {
  readonly id: string;
  readonly status: CudaStatus;
  /** The number of `status`. */
  readonly code: number;
  readonly call: string;
  readonly help: string;
  readonly silentOnGpu: boolean;
  declare readonly fix?: DescriptorPatch;

  constructor(report: Report) {
    super(report.message);
    this.id = report.id;
    this.status = report.status;
    this.code = STATUSES[report.status].code;
    this.call = report.call;
    this.help = report.help;
    this.silentOnGpu = report.silentOnGpu;
    if (report.fix) this.fix = report.fix;
  }

  /** The error as plain data. */
  toJSON(): Report & { code: number } {
    const { id, status, code, call, message, help, silentOnGpu, fix } = this;
    return { id, status, code, call, message, help, silentOnGpu, ...(fix && { fix }) };
  }
}

// On the prototype, so that the stack's first line has it too.
CudaError.prototype.name = 'CudaError';
