import { createReport, printfOverflow, roundUp, volumeOf, type Call, type LaunchShape } from '@subtexel/core/internal';
import {
  PRINT_LIMIT,
  type Executor,
  type ExecutorHost,
  type KernelEvent,
  type KernelJob,
  type KernelTask,
  type PreparedLaunch,
  type SharedQueue,
} from '@subtexel/workers/internal';
import type { KernelInfo } from '../../image.js';
import type { LoadedCode } from '../loaded-code.js';
import { judgeAccess } from './judge-access.js';
import { LaunchResources } from './launch-resources.js';
import { Replay } from './replay.js';

/** The stack that a GPU's thread has unless the program asks for more. */
const USUAL_STACK_LIMIT = 1024;

/** The most that a raised limit can add to the stacks of one block. */
const MOST_BLOCK_STACK_BYTES = 2 ** 26;

/** A program with deep recursion raises the limit. It gets twice that, since frames here also hold a GPU's registers. */
function stackBytesOf({ stackBytes, suspends }: KernelInfo, { blockDim }: LaunchShape, limit: number): number {
  if (limit <= USUAL_STACK_LIMIT) return stackBytes;
  const share = roundUp(MOST_BLOCK_STACK_BYTES / (suspends ? volumeOf(blockDim) : 1), 16);
  return Math.max(stackBytes, Math.min(2 * limit, share));
}

/** One launch, as the runtime's own thread sees it: what the executors are given, and what comes of their events. */
export class KernelLaunch implements PreparedLaunch {
  readonly job: KernelJob;
  readonly references: readonly object[];
  readonly needsOwnThread: boolean;
  readonly #host: ExecutorHost;
  readonly #code: LoadedCode;
  readonly #call: Call;
  readonly #resources: LaunchResources;

  constructor(code: LoadedCode, call: Call, kernel: number, shape: LaunchShape, bytes: Uint8Array) {
    const { name, suspends } = code.image.kernels[kernel];
    const stackBytes = stackBytesOf(
      code.image.kernels[kernel],
      shape,
      code.device.context.settings.limits.cudaLimitStackSize!,
    );
    const sharedEnd = code.image.dynamicSharedOffset + shape.sharedMem;
    const job = { kernel, name, suspends, stackBytes, shape, sharedEnd, arguments: bytes.slice() };
    const resources = new LaunchResources(code, job.arguments);
    this.job = job;
    this.#code = code;
    this.#call = call;
    this.#resources = resources;
    this.references = code.references.map(({ reference }) => reference);
    this.needsOwnThread = code.usesHeap;
    this.#host = {
      texture: (handle) => resources.peekTexture(handle),
      surface: (handle) => resources.peekSurface(handle),
      judge: (access) => judgeAccess(code, job, access),
      heap: code.device.heap,
    };
  }

  /** Starts the executor of the runtime's own thread on this launch. */
  beginHere(): Executor {
    const memory = this.#code.reserve(this.#call, this.job, this.#code.device.context.engine.workspace);
    const executor = this.#code.ownExecutor(memory);
    executor.begin(this.job, memory, this.#host);
    return executor;
  }

  runHere(first: number, count: number): { events: KernelEvent[]; faulted: boolean } {
    const executor = this.beginHere();
    const faulted = !executor.run(first, count);
    return { events: executor.finish(), faulted };
  }

  taskFor(workspace: number, executor: number, queue: SharedQueue): KernelTask {
    const { id: moduleId, module } = this.#code;
    const memory = this.#code.reserve(this.#call, this.job, workspace);
    return { moduleId, module, job: this.job, memory, resources: this.#resources.table, queue, executor };
  }

  /**
   * Delivers the launch's output and findings, as one thread running every block in order would have produced them.
   * After a fault, later calls fail, as they do on a GPU.
   */
  conclude(eventsByExecutor: readonly KernelEvent[][]): void {
    const { context, listener, watch } = this.#code.device;
    watch.noteLaunch();
    const replay = new Replay(this.#code, this.job, this.#resources);
    let output = '';
    for (const event of eventsByExecutor.flat().sort((a, b) => a.block - b.block)) {
      if (event.kind !== 'print') replay.play(event);
      else if (output.length <= PRINT_LIMIT && !(replay.fault && event.block > replay.fault.block)) {
        output += event.text;
        if (output.length > PRINT_LIMIT) replay.add(createReport(this.job.name, printfOverflow, PRINT_LIMIT), event);
      }
    }
    replay.finish();
    if (replay.fault && !context.reporter.strict) {
      context.reporter.fault = replay.fault.report;
      context.invalidate();
    }
    if (output)
      listener.onOutput(new Uint8Array(Math.min(output.length, PRINT_LIMIT)).map((_, at) => output.charCodeAt(at)));
    for (const finding of replay.findings) listener.onFinding(finding);
  }
}
