import { platform } from '#platform';
import {
  checkLaunch,
  invalidArgument,
  readStruct,
  SurfaceHandle,
  volumeOf,
  watchLaunch,
  type Call,
  type Context,
  type Hazards,
} from '@subtexel/core/internal';
import { Chunks } from '../shared/chunks.js';
import { raiseFailure } from '../shared/failure.js';
import type { LaunchOutcome, LaunchTask, Share } from '../shared/protocol.js';
import { applyChanges } from './byte-diff.js';
import { Holdings } from './pinned-resources.js';
import { splitOptions } from './job-options.js';
import { LaunchArguments } from './launch-arguments.js';
import type { RemoteWorker } from './remote-worker.js';
import type { Work } from './running-job.js';
import type { Scheduler } from './scheduler.js';

const CONFIG_FIELDS = ['gridDim', 'blockDim', 'sharedMem', 'stream'];
/** Enough that blocks of unequal cost even out. */
const CHUNKS_PER_WORKER = 64;

type Plan = Pick<LaunchTask, 'url' | 'name' | 'shape'>;

function readKernelSource(call: Call, value: unknown): { url: string; name: string } {
  const { url, name = 'default' } = readStruct(call, 'kernel', value, ['url', 'name']);
  if (typeof name !== 'string') {
    return call.fail(invalidArgument, { name: 'kernel.name', value: name, expected: 'the name of an export' });
  }
  try {
    if (typeof url === 'string' || url instanceof URL) return { url: new URL(url, platform.baseUrl()).href, name };
  } catch {
    // Refused below, like any other value.
  }
  return call.fail(invalidArgument, { name: 'kernel.url', value: url, expected: 'the URL of a module' });
}

/** One launch on the workers. It reads memory when its turn comes, and so sees what earlier launches wrote. */
class Launch implements Work {
  readonly kind = 'launch';
  readonly call: Call;
  readonly chunks: Chunks;
  readonly maxWorkers: number;
  readonly #context: Context;
  readonly #plan: Plan;
  readonly #holdings: Holdings;
  readonly #arguments: LaunchArguments;
  readonly #outcomes: LaunchOutcome[] = [];
  #started: { task: LaunchTask; hazards: Hazards } | undefined;

  constructor({ context, threads }: Scheduler, call: Call, plan: Plan, holdings: Holdings, args: readonly unknown[]) {
    const blocks = volumeOf(plan.shape.gridDim);
    this.call = call;
    this.maxWorkers = context.heap.shared ? threads : 1;
    this.chunks = Chunks.divide(blocks, Math.ceil(blocks / (CHUNKS_PER_WORKER * this.maxWorkers)), context.heap.shared);
    this.#context = context;
    this.#plan = plan;
    this.#holdings = holdings;
    this.#arguments = new LaunchArguments(context, call, holdings, args);
  }

  async run(worker: RemoteWorker, share: Share): Promise<void> {
    const { task } = (this.#started ??= this.#start());
    const outcome = await (worker.mirror
      ? this.#runOnCopies(worker, task, share)
      : worker.request('launch', [task, share]));
    this.#outcomes.push(outcome);
    if (outcome.failure) raiseFailure(this.#context.reporter, outcome.failure);
  }

  end(): void {
    try {
      const buffers = this.#outcomes[0]?.buffers;
      if (buffers) this.#arguments.hostBuffers.forEach((host, index) => host.receive(this.call, buffers[index]));
      for (const { used } of this.#outcomes) used.forEach((index) => this.#noteUse(index));
    } finally {
      this.#holdings.release();
    }
  }

  /** Gives the workers' warnings, each once a texture as on one thread. Call it after `end`. */
  warn(): void {
    const general = new Set<string>();
    for (const { warning, texture } of this.#outcomes.flatMap(({ warnings }) => warnings)) {
      const seen = this.#arguments.textures.get(texture ?? -1)?.sampler.warned ?? general;
      if (seen.has(warning.id)) continue;
      seen.add(warning.id);
      this.#context.reporter.onWarning(warning);
    }
    this.#started?.hazards.report(this.call);
  }

  #start(): { task: LaunchTask; hazards: Hazards } {
    const { heap, defaultModule } = this.#context;
    const { args, resources, originals, textures, hostBuffers } = this.#arguments;
    this.call.reachDevice();
    for (const { texels } of textures.values()) texels?.decoded?.refresh();
    this.#holdings.noticeViewWrites();
    const buffers = hostBuffers.map((host) => host.send(this.call, heap.shared));
    const returned = heap.shared ? [] : [...this.#holdings.written].map(({ address }) => address);
    return {
      task: { ...this.#plan, args, resources, buffers, returned },
      hazards: watchLaunch(defaultModule, this.#plan.shape, originals),
    };
  }

  async #runOnCopies(worker: RemoteWorker, task: LaunchTask, share: Share): Promise<LaunchOutcome> {
    const [{ heap }, mirror] = [this.#context, worker.mirror!];
    const written = [...this.#holdings.written];
    const bytesOf = (index: number) => heap.bytesAt(written[index].address, written[index].bytes);
    const before = written.map((_, index) => bytesOf(index).slice());
    // The worker claims the other chunks in its own copy of the table.
    const whole = structuredClone(share);
    this.chunks.stop();
    // Writes through views go unseen, so these are always copied.
    mirror.forget(written);
    await mirror.update(this.#holdings.reached);
    const outcome = await worker.request('launch', [task, whole], task.buffers);
    outcome.returned.forEach((after, index) => applyChanges(bytesOf(index), before[index], after));
    return outcome;
  }

  #noteUse(index: number): void {
    const [original, texture] = [this.#arguments.originals[index], this.#arguments.textures.get(index)];
    if (texture) this.#started?.hazards.noteSampled(texture);
    if (original instanceof SurfaceHandle) this.#started?.hazards.noteWritten(original);
  }
}

/** `launch`: checked here and at once, then run on the workers. */
export async function runLaunch(
  scheduler: Scheduler,
  kernel: unknown,
  config: unknown,
  args: unknown[],
): Promise<void> {
  const { context } = scheduler;
  const call = scheduler.call('launch');
  const source = readKernelSource(call, kernel);
  const [jobOptions, launchConfig] = splitOptions(call, 'config', config, CONFIG_FIELDS);
  const shape = checkLaunch(context.defaultModule, call, launchConfig, args);
  const holdings = new Holdings(context);
  try {
    const launch = new Launch(scheduler, call, { ...source, shape }, holdings, args);
    await scheduler.run(launch, jobOptions).finally(() => launch.warn());
  } finally {
    holdings.release();
  }
  jobOptions.onProgress?.(volumeOf(shape.gridDim), volumeOf(shape.gridDim));
}
