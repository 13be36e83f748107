import type { Engine } from '@subtexel/core/internal';
import { BlockQueue } from '../executor/block-queue.js';
import { Executor } from '../executor/executor.js';
import type { KernelEvent } from '../executor/job.js';
import type { KernelTask } from './protocol.js';

/** Runs tasks on a thread that has an engine on the runtime's memory, but no runtime. */
export class TaskRunner {
  readonly #engine: Engine;
  readonly #executors = new Map<string, Executor>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Runs the blocks that this thread can claim, and returns what happened in them. */
  run({ moduleId, module, job, memory, resources, queue, executor: number }: KernelTask): KernelEvent[] {
    const key = `${moduleId}/${memory.record}/${memory.shared}`;
    const executor = this.#executors.get(key) ?? new Executor(module, this.#engine, memory);
    this.#executors.set(key, executor);
    executor.begin(job, memory, {
      texture: (handle) => resources.textures[handle],
      surface: (handle) => resources.surfaces[handle],
    });
    executor.drain(new BlockQueue(queue, number));
    return executor.finish();
  }
}
