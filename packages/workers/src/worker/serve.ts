import { runJob } from '@subtexel/core/internal';
import { expose, transfer, type Endpoint } from 'comlink';
import { packFailure } from '../shared/failure.js';
import { movable, type Dispatch, type ProgressMessage, type WorkerApi } from '../shared/protocol.js';
import { Device } from './device.js';
import { runLaunch } from './launch.js';
import { runShare } from './chunk-loop.js';

/** Makes this thread a worker of the pool at the other end. It takes no work before `ready`. */
export function serve(endpoint: Endpoint, ready?: Promise<unknown>): void {
  let device: Device;
  /** What the next reply moves to the pool. */
  const outgoing: ArrayBufferLike[] = [];
  const advance = (count: number) => endpoint.postMessage({ advance: count } satisfies ProgressMessage);

  const api: WorkerApi = {
    async start(setup) {
      [device] = await Promise.all([Device.create(setup), ready]);
    },
    mirror: (kept, copies) => device.mirror(kept, copies),
    sample(texture, job, share) {
      const sampler = device.samplerOf(texture);
      runShare(share, advance, ({ first, count }) => runJob(device.engine, sampler, job, first, count));
    },
    sampleParcel(texture, { job, firstCell, buffer }) {
      const events = runJob(device.engine, device.samplerOf(texture), job, 0, job.count, firstCell);
      outgoing.push(buffer);
      return { events, buffer };
    },
    async launch(task, share) {
      const outcome = await runLaunch(device, task, share, advance);
      outgoing.push(...outcome.buffers, ...outcome.returned.map(({ buffer }) => buffer));
      return outcome;
    },
  };

  const dispatch: Dispatch = async (method, args) => {
    try {
      const value: unknown = await Reflect.apply(api[method], api, args);
      return transfer({ value }, movable(outgoing.splice(0)));
    } catch (error) {
      return { failure: packFailure(error) };
    }
  };
  expose(dispatch, endpoint);
}
