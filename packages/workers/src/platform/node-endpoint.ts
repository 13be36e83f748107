import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

/** A Node port as comlink wants it. Listeners last as long as the thread, so none is ever removed. */
export function endpointOf(port: MessagePort | Worker): Endpoint {
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as ArrayBuffer[]),
    addEventListener: (type, listener) => port.on(type, (data) => (listener as (event: object) => void)({ data })),
    removeEventListener() {},
  };
}
