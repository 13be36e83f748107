import { invalidArgument, readStruct, type Call } from '@subtexel/core/internal';
import type { JobOptions } from './types.js';

/** Separates `signal` and `onProgress` from the runtime's options, named in `fields`. Throws if already aborted. */
export function splitOptions(
  call: Call,
  name: string,
  value: unknown,
  fields: readonly string[],
): [JobOptions, Partial<Record<string, unknown>>] {
  const { signal, onProgress, ...rest } = readStruct(call, name, value ?? {}, [...fields, 'signal', 'onProgress']);
  const options = { signal: signal ?? undefined, onProgress: onProgress ?? undefined } as JobOptions;
  if (options.signal !== undefined && typeof options.signal.aborted !== 'boolean') {
    call.fail(invalidArgument, { name: 'signal', value: signal, expected: 'an AbortSignal' });
  }
  if (options.onProgress !== undefined && typeof onProgress !== 'function') {
    call.fail(invalidArgument, { name: 'onProgress', value: onProgress, expected: 'a function' });
  }
  if (options.signal?.aborted) throw options.signal.reason;
  return [options, rest];
}
