import type { AnyStream, CudaEvent } from '../cuda/handle-types.js';
import { RUNTIME_FLAGS } from '../cuda/runtime-enums.js';
import { invalidArgument, invalidHandle } from '../diagnostics/definitions/arguments.js';
import { untimedEvent } from '../diagnostics/definitions/streams.js';
import type { Call } from '../diagnostics/reporter.js';
import { readBitFlags, readRange } from '../validation/arguments.js';
import type { Context } from './context.js';
import { Handle } from './handle.js';
import type { Clock } from './stream-order.js';
import { readStream } from './streams.js';

const { cudaEventDisableTiming, cudaEventInterprocess } = RUNTIME_FLAGS;

class EventHandle extends Handle implements CudaEvent {
  readonly kind = 'event';
  readonly bytes = 0;
  readonly timed: boolean;
  /** When it was last recorded, in milliseconds, and the launches that it then came after. */
  time: number | undefined;
  clock: Clock = new Map();

  constructor(context: Context, timed: boolean) {
    super(context);
    this.timed = timed;
    context.handles.add(this);
  }

  protected release(): void {}
}

/** Creates the event functions. An event is complete as soon as it is recorded. */
export function createEventApi(context: Context) {
  function readEvent(call: Call, name: string, value: unknown): EventHandle {
    if (value instanceof EventHandle && context.own(call, name, value).live) return value;
    return call.fail(invalidHandle, { name, value, expected: 'an event that has not been destroyed' });
  }

  function create(name: string, flags: unknown): CudaEvent {
    const call = context.call(name);
    const bits = readBitFlags(call, flags, [
      'cudaEventBlockingSync',
      'cudaEventDisableTiming',
      'cudaEventInterprocess',
    ]);
    const timed = !(bits & cudaEventDisableTiming);
    if (bits & cudaEventInterprocess && timed) {
      const expected = 'cudaEventDisableTiming together with cudaEventInterprocess';
      call.fail(invalidArgument, { name: 'flags', value: flags, expected });
    }
    call.reachDevice();
    return new EventHandle(context, timed);
  }

  function wait(name: string, event: unknown): void {
    const call = context.call(name);
    const { clock } = readEvent(call, 'event', event);
    call.reachDevice();
    context.streams.waitUntil(clock);
  }

  function timeOf(call: Call, name: string, event: unknown): number {
    const { timed, time } = readEvent(call, name, event);
    return timed && time !== undefined ? time : call.fail(untimedEvent, { name, timed });
  }

  return {
    /** Creates an event. */
    cudaEventCreate: (): CudaEvent => create('cudaEventCreate', 0),

    /** Creates an event. One with `cudaEventDisableTiming` cannot be given to `cudaEventElapsedTime`. */
    cudaEventCreateWithFlags: (flags: number): CudaEvent => create('cudaEventCreateWithFlags', flags),

    /** Notes the time, and the work that the stream has been given so far. */
    cudaEventRecord(event: CudaEvent, stream?: AnyStream): void {
      const call = context.call('cudaEventRecord');
      const handle = readEvent(call, 'event', event);
      const timeline = readStream(context, call, stream);
      call.reachDevice();
      handle.clock = context.streams.now(timeline);
      handle.time = performance.now();
    },

    /** Returns without an error, since an event is always complete. */
    cudaEventQuery: (event: CudaEvent): void => wait('cudaEventQuery', event),

    /** Returns at once, since an event is always complete. */
    cudaEventSynchronize: (event: CudaEvent): void => wait('cudaEventSynchronize', event),

    /** Orders a stream's later work after an event. */
    cudaStreamWaitEvent(stream: AnyStream, event: CudaEvent, flags = 0): void {
      const call = context.call('cudaStreamWaitEvent');
      const timeline = readStream(context, call, stream);
      const { clock } = readEvent(call, 'event', event);
      readRange(call, 'flags', flags, 0, 1);
      call.reachDevice();
      context.streams.follow(timeline, clock);
    },

    /** Returns the milliseconds between two recorded events. That is the time taken here, not a GPU's. */
    cudaEventElapsedTime(start: CudaEvent, end: CudaEvent): number {
      const call = context.call('cudaEventElapsedTime');
      const [from, to] = [timeOf(call, 'start', start), timeOf(call, 'end', end)];
      wait(call.name, end);
      return Math.fround(to - from);
    },

    /** Destroys an event. */
    cudaEventDestroy(event: CudaEvent): void {
      const call = context.call('cudaEventDestroy');
      readEvent(call, 'event', event).free(call);
    },
  };
}
