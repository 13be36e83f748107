import { type Remote, wrap } from 'comlink';
import type { Service } from '../../worker/index.js';
// oxlint-disable-next-line import/default -- Vite turns this import into the worker's constructor.
import ServiceScript from '../../worker/index.js?worker&inline';
import { showFailure } from './notices.js';

/** A running worker. */
export interface Helper {
  service: Remote<Service>;
  /** Ends the worker at once. Calls that it has not answered never settle. */
  stop(): void;
}

/** Starts a worker. */
export function startWorker(name: string): Helper {
  const worker = new ServiceScript({ name });
  worker.addEventListener('error', ({ message }) => showFailure(message || `The ${name} worker could not start.`));
  return { service: wrap<Service>(worker), stop: () => worker.terminate() };
}
