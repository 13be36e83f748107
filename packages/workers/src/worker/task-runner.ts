import type { Engine } from '@subtexel/core/internal';
import { BlockQueue } from '../executor/block-queue.js';
import { Executor } from '../executor/executor.js';
import type { KernelEvent, KernelTask } from '../executor/job.js';
import { packFailure } from '../shared/failure.js';
import { send } from '../shared/mailbox.js';
import { ACCEPTED, OPEN, type Offer, type OfferReply } from '../shared/protocol.js';
import type { Advance } from './chunk-loop.js';

/** Runs compiled kernels in a worker that shares the runtime's memory. */
export class TaskRunner {
  readonly #engine: Engine;
  readonly #executors = new Map<number, Executor>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Runs the blocks that this thread can claim, and returns what happened in them. */
  run(task: KernelTask, advance?: Advance): KernelEvent[] {
    const { moduleId, module, job, memory, resources } = task;
    const executor = this.#executors.get(moduleId) ?? new Executor(module, this.#engine, memory);
    this.#executors.set(moduleId, executor);
    executor.begin(job, memory, {
      texture: (handle) => resources.textures[handle],
      surface: (handle) => resources.surfaces[handle],
    });
    executor.drain(new BlockQueue(task.queue, task.executor), advance);
    return executor.finish();
  }

  /** Takes part in a synchronous launch, unless that has already ended. */
  answer({ task, answers, mailbox }: Offer): void {
    if (Atomics.compareExchange(answers, task.executor, OPEN, ACCEPTED) !== OPEN) return;
    let reply: OfferReply;
    try {
      reply = { events: this.run(task) };
    } catch (error) {
      reply = { failure: packFailure(error) };
    }
    send(mailbox, reply);
  }
}
