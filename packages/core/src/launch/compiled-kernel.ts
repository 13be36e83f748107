import type { ModuleKernel } from '../cuda/handle-types.js';
import type { Call } from '../diagnostics/reporter.js';
import type { RuntimeState } from '../runtime-state.js';
import type { LaunchShape } from './launch-config.js';
import type { ModuleState } from './module-state.js';

/** The base class of the compiler's kernels. A launch makes all its checks, and then leaves the grid to `run`. */
export abstract class CompiledKernel implements ModuleKernel {
  readonly kind = 'compiled kernel';
  readonly module: ModuleState<RuntimeState>;
  readonly name: string;
  /** The size of its `__shared__` variables, which count against the limit on shared memory. */
  staticSharedBytes = 0;

  constructor(module: ModuleState<RuntimeState>, name: string) {
    this.module = module;
    this.name = name;
  }

  get [Symbol.toStringTag](): string {
    return this.kind;
  }

  /** Checks the arguments against the kernel's parameters, and runs every block. */
  abstract run(call: Call, shape: LaunchShape, args: readonly unknown[]): void;
}

/** Returns the static shared memory of any kernel. One written in JavaScript has none. */
export function staticSharedBytesOf(kernel: unknown): number {
  return kernel instanceof CompiledKernel ? kernel.staticSharedBytes : 0;
}
