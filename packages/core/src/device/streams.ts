import type { AnyStream, Stream } from '../cuda/handle-types.js';
import { invalidHandle } from '../diagnostics/definitions/arguments.js';
import type { Call } from '../diagnostics/reporter.js';
import { isNull } from '../validation/arguments.js';
import type { Context } from './context.js';
import { Handle } from './handle.js';

class StreamHandle extends Handle implements Stream {
  readonly kind = 'stream';
  readonly bytes = 0;

  protected release(): void {}
}

function readStream(context: Context, call: Call, value: unknown): StreamHandle {
  if (value instanceof StreamHandle && context.own(call, 'stream', value).live) return value;
  return call.fail(invalidHandle, { name: 'stream', value, expected: 'a stream that has not been destroyed' });
}

/** Fails unless a value is a live stream of this runtime, or the default stream. */
export function checkStream(context: Context, call: Call, value: unknown): void {
  if (!isNull(value)) readStream(context, call, value);
}

/** Creates the stream functions. Work runs as it is issued, which is one of the orders that CUDA allows. */
export function createStreamApi(context: Context) {
  function create(name: string): Stream {
    context.call(name).reachDevice();
    const stream = new StreamHandle(context);
    context.handles.add(stream);
    return stream;
  }

  function wait(name: string, stream: unknown): void {
    const call = context.call(name);
    checkStream(context, call, stream);
    call.reachDevice();
  }

  return {
    /** Creates a stream. */
    cudaStreamCreate: (): Stream => create('cudaStreamCreate'),

    /** Creates a stream. The flags have no effect, because work never overlaps. */
    cudaStreamCreateWithFlags: (_flags: number): Stream => create('cudaStreamCreateWithFlags'),

    /** Returns at once, since a stream's work is always done. */
    cudaStreamSynchronize: (stream?: AnyStream): void => wait('cudaStreamSynchronize', stream),

    /** Returns without an error, since a stream's work is always done. */
    cudaStreamQuery: (stream?: AnyStream): void => wait('cudaStreamQuery', stream),

    /** Destroys a stream. */
    cudaStreamDestroy(stream: Stream): void {
      const call = context.call('cudaStreamDestroy');
      readStream(context, call, stream).free(call);
    },
  };
}
