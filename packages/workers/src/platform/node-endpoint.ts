import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

/** Adapts a Node port to comlink's interface. Listeners last as long as the thread, so none is ever removed. */
export function endpointOf(port: MessagePort | Worker): Endpoint {
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as ArrayBuffer[]),
    addEventListener: (type, listener) => port.on(type, (data) => (listener as (event: object) => void)({ data })),
    removeEventListener() {},
  };
}
