// WASI's calls for arguments, the environment, time and random numbers.

import { platform } from '#compiler-platform';
import { fillRandom } from './descriptors.js';
import type { GuestMemory } from './guest-memory.js';

const REALTIME_CLOCK = 0;
const SUBSCRIPTION = { bytes: 48, kind: 8, clock: 16, timeout: 24, flags: 40 };
const EVENT = { bytes: 32, kind: 10 };
const CLOCK_EVENT = 0;
const ABSOLUTE_TIME = 1;

/** The two calls that hand over a list of strings: one for its sizes, and one for its contents. */
function listCalls(memory: GuestMemory, strings: readonly string[]) {
  const encoded = strings.map((text) => new TextEncoder().encode(`${text}\0`));
  function sizes(count: number, bytes: number): void {
    memory.setUint32(count, encoded.length);
    memory.setUint32(
      bytes,
      encoded.reduce((sum, text) => sum + text.length, 0),
    );
  }
  function contents(pointers: number, buffer: number): void {
    let address = buffer;
    for (const [i, text] of encoded.entries()) {
      memory.setUint32(pointers + 4 * i, address);
      memory.bytes(address, text.length).set(text);
      address += text.length;
    }
  }
  return [sizes, contents];
}

export function processCalls(memory: GuestMemory, args: readonly string[], environment: readonly string[]) {
  const [args_sizes_get, args_get] = listCalls(memory, args);
  const [environ_sizes_get, environ_get] = listCalls(memory, environment);
  const start = performance.now();
  const nanoseconds = (milliseconds: number) => BigInt(Math.round(milliseconds * 1e6));
  const now = (clock: number) =>
    nanoseconds(performance.now()) + nanoseconds(clock === REALTIME_CLOCK ? performance.timeOrigin : -start);

  /** How long a subscription has to wait, in nanoseconds. A file is always ready. */
  function delayOf(subscription: DataView): number {
    if (subscription.getUint8(SUBSCRIPTION.kind) !== CLOCK_EVENT) return 0;
    const isAbsolute = subscription.getUint16(SUBSCRIPTION.flags, true) & ABSOLUTE_TIME;
    const origin = isAbsolute ? now(subscription.getUint32(SUBSCRIPTION.clock, true)) : 0n;
    return Number(subscription.getBigUint64(SUBSCRIPTION.timeout, true) - origin);
  }

  return {
    args_sizes_get,
    args_get,
    environ_sizes_get,
    environ_get,
    clock_res_get: (_clock: number, result: number) => memory.setUint64(result, 1000),
    clock_time_get: (clock: number, _precision: bigint, result: number) => memory.setUint64(result, now(clock)),
    random_get: (buffer: number, length: number) => fillRandom(memory.bytes(buffer, length)),
    sched_yield() {},
    poll_oneoff(subscriptions: number, events: number, count: number, happened: number) {
      const all = Array.from({ length: count }, (_, i) =>
        memory.struct(subscriptions + i * SUBSCRIPTION.bytes, SUBSCRIPTION.bytes),
      );
      const first = all.reduce((a, b) => (delayOf(b) < delayOf(a) ? b : a));
      platform.sleep(Math.max(0, delayOf(first) / 1e6));
      const event = memory.cleared(events, EVENT.bytes);
      event.setBigUint64(0, first.getBigUint64(0, true), true);
      event.setUint8(EVENT.kind, first.getUint8(SUBSCRIPTION.kind));
      memory.setUint32(happened, 1);
    },
  };
}
