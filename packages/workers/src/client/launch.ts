import {
  checkLaunch,
  invalidArgument,
  readStruct,
  volumeOf,
  watchLaunch,
  type Call,
  type RuntimeState,
  type Hazards,
} from '@subtexel/core/internal';
import { Chunks } from '../shared/chunks.js';
import { raiseFailure } from '../shared/failure.js';
import type { LaunchOutcome, LaunchTask, Assignment } from '../shared/protocol.js';
import { applyChanges } from './byte-diff.js';
import { CompiledLaunch, ExecutableKernel } from './compiled-launch.js';
import { PinnedResources } from './pinned-resources.js';
import { splitOptions } from './job-options.js';
import { LaunchArguments } from './launch-arguments.js';
import { readUrl } from './read-url.js';
import type { RemoteWorker } from './remote-worker.js';
import type { Work } from './running-job.js';
import type { Scheduler } from './scheduler.js';

const CONFIG_FIELDS = ['gridDim', 'blockDim', 'sharedMem', 'stream'];
/** Each worker gets many chunks, so that the load stays balanced when some blocks take longer than others. */
const CHUNKS_PER_WORKER = 64;

type Plan = Pick<LaunchTask, 'url' | 'name' | 'shape'>;

function readKernelSource(call: Call, value: unknown): { url: string; name: string } {
  const { url, name = 'default' } = readStruct(call, 'kernel', value, ['url', 'name']);
  if (typeof name !== 'string') {
    return call.fail(invalidArgument, { name: 'kernel.name', value: name, expected: 'the name of an export' });
  }
  return { url: readUrl(call, 'kernel.url', url), name };
}

/** One launch on the workers. Its inputs are read only when it starts, so it sees what earlier launches wrote. */
class Launch implements Work {
  readonly kind = 'launch';
  readonly call: Call;
  readonly chunks: Chunks;
  readonly maxWorkers: number;
  readonly #context: RuntimeState;
  readonly #plan: Plan;
  readonly #pins: PinnedResources;
  readonly #arguments: LaunchArguments;
  readonly #outcomes: LaunchOutcome[] = [];
  #started: { task: LaunchTask; hazards: Hazards } | undefined;

  constructor(
    { context, threads }: Scheduler,
    call: Call,
    plan: Plan,
    pins: PinnedResources,
    args: readonly unknown[],
  ) {
    const blocks = volumeOf(plan.shape.gridDim);
    this.call = call;
    this.maxWorkers = context.heap.shared ? threads : 1;
    this.chunks = Chunks.divide(blocks, Math.ceil(blocks / (CHUNKS_PER_WORKER * this.maxWorkers)), context.heap.shared);
    this.#context = context;
    this.#plan = plan;
    this.#pins = pins;
    this.#arguments = new LaunchArguments(context, call, pins, args);
  }

  async run(worker: RemoteWorker, assignment: Assignment): Promise<void> {
    const { task } = (this.#started ??= this.#start());
    const outcome = await (worker.replica
      ? this.#runOnCopies(worker, task, assignment)
      : worker.request('launch', [task, assignment]));
    this.#outcomes.push(outcome);
    if (outcome.failure) raiseFailure(this.#context.reporter, outcome.failure);
  }

  end(): void {
    try {
      const buffers = this.#outcomes[0]?.buffers;
      if (buffers) this.#arguments.hostBuffers.forEach((host, index) => host.receive(this.call, buffers[index]));
      for (const { used } of this.#outcomes) used.forEach((index) => this.#noteUse(index));
    } finally {
      this.#pins.release();
    }
  }

  /** Reports the workers' warnings, each once per texture as a launch on one thread does. Call it after `end`. */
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
    this.#pins.detectViewWrites();
    const buffers = hostBuffers.map((host) => host.send(this.call, heap.shared));
    const returned = heap.shared ? [] : [...this.#pins.written].map(({ address }) => address);
    return {
      task: { ...this.#plan, args, resources, buffers, returned },
      hazards: watchLaunch(defaultModule, this.#plan.shape, originals),
    };
  }

  async #runOnCopies(worker: RemoteWorker, task: LaunchTask, assignment: Assignment): Promise<LaunchOutcome> {
    const [{ heap }, replica] = [this.#context, worker.replica!];
    const written = [...this.#pins.written];
    const bytesOf = (index: number) => heap.bytesAt(written[index].address, written[index].bytes);
    const before = written.map((_, index) => bytesOf(index).slice());
    // Without shared memory one worker runs every block. It claims chunks in its own copy of the chunk table, and the
    // table here is stopped so that they are not handed out again.
    const whole = structuredClone(assignment);
    this.chunks.stop();
    // The runtime cannot see writes through views, so memory that the kernel may write is always sent again.
    replica.invalidate(written);
    await replica.update(this.#pins.accessed);
    const outcome = await worker.request('launch', [task, whole], task.buffers);
    outcome.returned.forEach((after, index) => applyChanges(bytesOf(index), before[index], after));
    return outcome;
  }

  #noteUse(index: number): void {
    const [surface, texture] = [this.#arguments.surfaces.get(index), this.#arguments.textures.get(index)];
    if (texture) this.#started?.hazards.noteSampled(texture);
    if (surface) this.#started?.hazards.noteWritten(surface);
  }
}

/** Runs `launch`. The arguments are checked synchronously, then the blocks go to the workers. */
export async function runLaunch(
  scheduler: Scheduler,
  kernel: unknown,
  config: unknown,
  args: unknown[],
): Promise<void> {
  const { context } = scheduler;
  const call = scheduler.call('launch');
  const source = kernel instanceof ExecutableKernel ? kernel : readKernelSource(call, kernel);
  const compiled = source instanceof ExecutableKernel ? source : undefined;
  const module = context.own(call, 'the kernel', compiled?.module ?? context.defaultModule);
  const [jobOptions, launchConfig] = splitOptions(call, 'config', config, CONFIG_FIELDS);
  const shape = checkLaunch(module, call, launchConfig, args, compiled);
  const pins = new PinnedResources(context);
  try {
    const launch =
      source instanceof ExecutableKernel
        ? new CompiledLaunch(scheduler, call, { kernel: source, shape }, pins, args)
        : new Launch(scheduler, call, { ...source, shape }, pins, args);
    await scheduler.run(launch, jobOptions).finally(() => launch.warn());
  } finally {
    pins.release();
  }
  jobOptions.onProgress?.(volumeOf(shape.gridDim), volumeOf(shape.gridDim));
}
