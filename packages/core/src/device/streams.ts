import type { AnyStream, Stream } from '../cuda/handle-types.js';
import { cudaStreamLegacy, cudaStreamPerThread, RUNTIME_FLAGS } from '../cuda/runtime-enums.js';
import { invalidHandle } from '../diagnostics/definitions/arguments.js';
import { unknownStreamFlags } from '../diagnostics/definitions/streams.js';
import type { Call } from '../diagnostics/reporter.js';
import type { CudaStatus } from '../diagnostics/status.js';
import { isNull, readBitFlags, readFunction, readNumber } from '../validation/arguments.js';
import type { Context } from './context.js';
import { Handle } from './handle.js';
import { Timeline } from './stream-order.js';

/** An H100's stream priorities. A lower number is a higher priority. */
const PRIORITIES = { leastPriority: 0, greatestPriority: -5 };

class StreamHandle extends Handle implements Stream {
  readonly kind = 'stream';
  readonly bytes = 0;
  readonly flags: number;
  readonly priority: number;
  readonly timeline: Timeline;

  constructor(context: Context, flags: number, priority: number) {
    super(context);
    this.flags = flags;
    this.priority = priority;
    this.timeline = new Timeline(flags !== RUNTIME_FLAGS.cudaStreamNonBlocking);
    context.handles.add(this);
  }

  protected release(): void {}
}

function readCreated(context: Context, call: Call, value: unknown): StreamHandle {
  if (value instanceof StreamHandle && context.own(call, 'stream', value).live) return value;
  return call.fail(invalidHandle, { name: 'stream', value, expected: 'a stream that has not been destroyed' });
}

/** Reads a live stream of this runtime, or a default stream, and returns its timeline. */
export function readStream(context: Context, call: Call, value: unknown): Timeline {
  if (isNull(value) || value === cudaStreamLegacy) return context.streams.legacy;
  return value === cudaStreamPerThread ? context.streams.perThread : readCreated(context, call, value).timeline;
}

/** Creates the stream functions. Work runs as it is issued, which is one of the orders that CUDA allows. */
export function createStreamApi(context: Context) {
  function create(name: string, flags: unknown = 0, priority: unknown = 0): Stream {
    const call = context.call(name);
    const bits = readBitFlags(call, flags, ['cudaStreamNonBlocking']);
    const asked = readNumber(call, 'priority', priority) | 0;
    call.reachDevice();
    const { leastPriority, greatestPriority } = PRIORITIES;
    return new StreamHandle(context, bits, Math.max(greatestPriority, Math.min(asked, leastPriority)));
  }

  function wait(call: Call, stream: unknown): void {
    const timeline = readStream(context, call, stream);
    call.reachDevice();
    context.streams.waitFor(timeline);
  }

  function settingsOf(name: string, stream: unknown): { flags: number; priority: number } {
    readStream(context, context.call(name), stream);
    return stream instanceof StreamHandle ? stream : { flags: 0, priority: 0 };
  }

  function callBack(name: string, stream: unknown, callback: unknown, args: unknown[]): void {
    const call = context.call(name);
    const run = readFunction(call, 'callback', callback);
    wait(call, stream);
    run(...args);
  }

  return {
    /** Creates a stream. */
    cudaStreamCreate: (): Stream => create('cudaStreamCreate'),

    /** Creates a stream. With `cudaStreamNonBlocking`, waiting for the default stream does not wait for this one. */
    cudaStreamCreateWithFlags(flags: number): Stream {
      const call = context.call('cudaStreamCreateWithFlags');
      // Version 0.1 accepted any flags, so wrong ones are only a warning here.
      if (flags && flags !== RUNTIME_FLAGS.cudaStreamNonBlocking) call.report(unknownStreamFlags, flags);
      return create(call.name, flags === RUNTIME_FLAGS.cudaStreamNonBlocking ? flags : 0);
    },

    /** Creates a stream with a priority, which is clamped to the device's range and has no effect. */
    cudaStreamCreateWithPriority: (flags: number, priority: number): Stream =>
      create('cudaStreamCreateWithPriority', flags, priority),

    /** Returns the flags that a stream was created with. */
    cudaStreamGetFlags: (stream?: AnyStream): number => settingsOf('cudaStreamGetFlags', stream).flags,

    /** Returns a stream's priority. */
    cudaStreamGetPriority: (stream?: AnyStream): number => settingsOf('cudaStreamGetPriority', stream).priority,

    /** Returns the range of stream priorities, from 0 to −5. */
    cudaDeviceGetStreamPriorityRange: (): { leastPriority: number; greatestPriority: number } => ({ ...PRIORITIES }),

    /** Returns at once, since a stream's work is always done. */
    cudaStreamSynchronize: (stream?: AnyStream): void => wait(context.call('cudaStreamSynchronize'), stream),

    /** Returns without an error, since a stream's work is always done. */
    cudaStreamQuery: (stream?: AnyStream): void => wait(context.call('cudaStreamQuery'), stream),

    /** Calls `callback(userData)` after the stream's work, which here is at once. */
    cudaLaunchHostFunc<Data>(stream: AnyStream, callback: (userData: Data) => void, userData?: Data): void {
      callBack('cudaLaunchHostFunc', stream, callback, [userData]);
    },

    /** Calls `callback(stream, status, userData)` after the stream's work, which here is at once. */
    cudaStreamAddCallback<Data>(
      stream: AnyStream,
      callback: (stream: AnyStream, status: CudaStatus, userData: Data) => void,
      userData?: Data,
      flags = 0,
    ): void {
      readBitFlags(context.call('cudaStreamAddCallback'), flags, []);
      callBack('cudaStreamAddCallback', stream, callback, [stream, 'cudaSuccess', userData]);
    },

    /** Destroys a stream. */
    cudaStreamDestroy(stream: Stream): void {
      const call = context.call('cudaStreamDestroy');
      readCreated(context, call, stream).free(call);
    },
  };
}
