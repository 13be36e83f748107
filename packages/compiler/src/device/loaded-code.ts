import type { SurfaceReference, TextureReference } from '@subtexel/core';
import type { Allocation, Call, ModuleState, RuntimeState } from '@subtexel/core/internal';
import { Executor, stackAreaBytes, type ExecutorMemory, type KernelJob } from '@subtexel/workers/internal';
import type { Image } from '../image.js';
import { SharedMemory } from '../loader/index.js';
import type { DeviceState } from './device-state.js';

/** A reference that a module declares, and the variable through which its kernels name it. */
export interface DeclaredReference {
  readonly reference: TextureReference | SurfaceReference;
  readonly address: number;
  readonly bytes: number;
}

/** Enough for the stacks of most launches. */
const FIRST_STACK_AREA_BYTES = 2 ** 19;

let modulesLoaded = 0;

/** The code of a module in a runtime's memory, with what its executors need. */
export class LoadedCode {
  readonly id = modulesLoaded++;
  readonly references: DeclaredReference[] = [];
  /** The names of its variables, for messages. */
  readonly variableNames = new Map<Allocation, string>();
  /** The shared memory of each thread, by its workspace. */
  readonly sharedMemories = new Map<number, SharedMemory>();
  /** Whether a kernel may call `malloc` or `free`, which only the runtime's own thread can serve. */
  readonly usesHeap: boolean;
  #executor: Executor | undefined;

  constructor(
    readonly device: DeviceState,
    readonly state: ModuleState<RuntimeState>,
    readonly image: Image,
    readonly module: WebAssembly.Module,
  ) {
    this.usesHeap = image.imports.some(({ name }) => name === 'allocate' || name === 'release');
    // Memory that is first taken at a launch could be what the program has just freed, and hide a stale pointer.
    const { workspace } = device.context.engine;
    this.sharedMemories.set(workspace, new SharedMemory(device.context, image));
    device.areaOf(workspace).reserve(device.context.call('compile'), FIRST_STACK_AREA_BYTES);
  }

  /** Makes an executor's memory ready for a launch. */
  reserve(call: Call, job: KernelJob, workspace: number): ExecutorMemory {
    const shared = this.sharedMemories.get(workspace) ?? new SharedMemory(this.device.context, this.image);
    this.sharedMemories.set(workspace, shared);
    shared.setDynamicBytes(job.shape.sharedMem);
    return { ...this.device.areaOf(workspace).reserve(call, stackAreaBytes(job)), shared: shared.address };
  }

  /** The executor of the runtime's own thread. */
  ownExecutor(memory: ExecutorMemory): Executor {
    return (this.#executor ??= new Executor(this.module, this.device.context.engine, memory));
  }
}
