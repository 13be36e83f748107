import { runJob, type StageFunction } from '@subtexel/core/internal';
import { expose, transfer, type Endpoint } from 'comlink';
import { packFailure } from '../shared/failure.js';
import { transferable, type Dispatch, type Offer, type ProgressMessage, type WorkerApi } from '../shared/protocol.js';
import { Device } from './device.js';
import { runLaunch } from './launch.js';
import { runChunks, throttle } from './chunk-loop.js';
import { TaskRunner } from './task-runner.js';

/** Serves the pool's requests on this thread. The reply to `start` waits for `ready`. */
export function serve(endpoint: Endpoint, ready?: Promise<unknown>): void {
  let device: Device;
  let runner: Promise<TaskRunner>;
  /** The buffers that the next reply transfers to the pool. */
  const outgoing: ArrayBufferLike[] = [];
  const advance = (count: number) => endpoint.postMessage({ advance: count } satisfies ProgressMessage);

  const api: WorkerApi = {
    async start(setup) {
      const creating = Device.create(setup);
      runner = creating.then(({ engine }) => new TaskRunner(engine));
      [device] = await Promise.all([creating, runner, ready]);
    },
    replicate: (kept, copies) => device.replicate(kept, copies),
    sample(texture, job, assignment) {
      const sampler = device.samplerOf(texture);
      runChunks(assignment, advance, ({ first, count }) => runJob(device.engine, sampler, job, first, count));
    },
    sampleStaged(texture, { job, firstCell, buffer }) {
      const statusFlags = runJob(device.engine, device.samplerOf(texture), job, 0, job.count, firstCell);
      outgoing.push(buffer);
      return { statusFlags, buffer };
    },
    async runStage({ module, name, job, scratch, scratchBytes }, assignment) {
      const { exports } = await WebAssembly.instantiate(module, { env: { memory: device.engine.memory } });
      const run = exports[name] as StageFunction;
      const ownScratch = scratch + (assignment.worker - 1) * scratchBytes;
      runChunks(assignment, advance, ({ first, count }) => run(job, ownScratch, first, count));
    },
    async launch(task, assignment) {
      const outcome = await runLaunch(device, task, assignment, advance);
      outgoing.push(...outcome.buffers, ...outcome.returned.map(({ buffer }) => buffer));
      return outcome;
    },
    runKernel: async (task, reportsProgress) =>
      (await runner).run(task, reportsProgress ? throttle(advance) : undefined),
  };

  const dispatch: Dispatch = async (method, args) => {
    try {
      const value: unknown = await Reflect.apply(api[method], api, args);
      return transfer({ value }, transferable(outgoing.splice(0)));
    } catch (error) {
      return { failure: packFailure(error) };
    }
  };
  expose(dispatch, endpoint);
  endpoint.addEventListener('message', (event) => {
    const offer = (event as MessageEvent<{ offer?: Offer }>).data.offer;
    if (offer) void runner.then((started) => started.answer(offer));
  });
}
