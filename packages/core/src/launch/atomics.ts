import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { atomicOutOfBounds } from '../diagnostics/definitions/launch.js';
import type { Call, Reporter } from '../diagnostics/reporter.js';
import { checkAttached, readNumber } from '../validation/arguments.js';

/** The arrays that every atomic takes. */
export type IntegerArray = Int32Array | Uint32Array;

/** An atomic operation on `array[index]`. It returns the old value. */
export interface Atomic<Extra = never> {
  (array: IntegerArray | Extra, index: number, value: number): number;
  (array: BigInt64Array | BigUint64Array, index: number, value: bigint): bigint;
}

/** CUDA's atomics. Where C takes an address, they take a typed array and an index. Each returns the old value. */
export interface AtomicFunctions {
  atomicAdd: Atomic<Float32Array | Float64Array>;
  atomicSub: Atomic;
  atomicExch: Atomic<Float32Array | Float64Array>;
  atomicMin: Atomic;
  atomicMax: Atomic;
  atomicAnd: Atomic;
  atomicOr: Atomic;
  atomicXor: Atomic;
  /** Stores `old >= limit ? 0 : old + 1`, and returns the old value. */
  atomicInc(array: Uint32Array, index: number, limit: number): number;
  /** Stores `old === 0 || old > limit ? limit : old - 1`, and returns the old value. */
  atomicDec(array: Uint32Array, index: number, limit: number): number;
  /** Stores `value` if the element equals `compare`, and returns the old value. */
  atomicCAS: {
    (array: IntegerArray, index: number, compare: number, value: number): number;
    (array: BigInt64Array | BigUint64Array, index: number, compare: bigint, value: bigint): bigint;
  };
}

type FloatArray = Float32Array | Float64Array;
type Update = (old: number, value: number) => number;

const INTEGERS = [Int32Array, Uint32Array, BigInt64Array, BigUint64Array];
const NUMBERS = [...INTEGERS, Float32Array, Float64Array];
const SMALLEST_NORMAL = 2 ** -126;

const isFloats = (array: unknown) => array instanceof Float32Array || array instanceof Float64Array;
/** Flushes a float32 denormal to a zero of the same sign. */
const flush = (value: number) => (Math.abs(value) < SMALLEST_NORMAL ? Math.trunc(value) : value);

const add: Update = (old, addend) => old + addend;
const addFlushing: Update = (old, addend) => flush(Math.fround(flush(old) + flush(addend)));

/** Views a float array as integers, because `Atomics` accepts only integer arrays. */
function bitsOf({ buffer, byteOffset, length, BYTES_PER_ELEMENT }: FloatArray): Int32Array {
  const type = BYTES_PER_ELEMENT === 4 ? Int32Array : BigInt64Array;
  return new type(buffer as ArrayBuffer, byteOffset, length) as Int32Array;
}

/**
 * Creates the atomic functions of a kernel's `t`. They all use `Atomics`, so they are safe across workers. 64-bit
 * arrays share the 32-bit code and are cast to its types. `isShared` says whether a buffer is the block's shared
 * memory.
 */
export function createAtomics(reporter: Reporter, isShared: (buffer: ArrayBufferLike) => boolean): AtomicFunctions {
  const cell = new ArrayBuffer(8);
  const cells = { 4: new Float32Array(cell), 8: new Float64Array(cell) };
  const cellBits = { 4: bitsOf(cells[4]), 8: bitsOf(cells[8]) };
  const aliases = new WeakMap<FloatArray, Int32Array>();

  function refuse(call: Call, types: typeof NUMBERS, array: Int32Array, index: number, value: unknown): never {
    if (!types.some((type) => array instanceof type)) {
      call.fail(invalidArgument, {
        name: 'array',
        value: array,
        expected: `one of ${types.map(({ name }) => name).join(', ')}`,
      });
    }
    checkAttached(call, 'array', array);
    if (array[readNumber(call, 'index', index)] === undefined)
      call.fail(atomicOutOfBounds, { index, length: array.length });
    return call.fail(invalidArgument, { name: 'value', value, expected: `a ${typeof array[index]}` });
  }

  function check(name: string, types: typeof NUMBERS, array: Int32Array, index: number, value: unknown): void {
    const known = types.includes(array?.constructor as never) || types.some((type) => array instanceof type);
    const old = known && typeof index === 'number' ? array[index] : undefined;
    if (old === undefined || typeof old !== typeof value) refuse(reporter.call(name), types, array, index, value);
  }

  function updateInteger(array: Int32Array, index: number, value: number, update: Update): number {
    for (;;) {
      const old = Atomics.load(array, index);
      if (Atomics.compareExchange(array, index, old, update(old, value)) === old) return old;
    }
  }

  function updateFloat(array: FloatArray, index: number, value: number, update: Update): number {
    let bits = aliases.get(array);
    if (!bits) aliases.set(array, (bits = bitsOf(array)));
    const size = array.BYTES_PER_ELEMENT as 4 | 8;
    const [float, floatBits] = [cells[size], cellBits[size]];
    floatBits[0] = updateInteger(bits, index, 0, (old) => {
      floatBits[0] = old;
      float[0] = update(float[0], value);
      return floatBits[0];
    });
    return float[0];
  }

  /** A GPU's float32 `atomicAdd` flushes denormals to zero in global memory, but keeps them in shared memory. */
  function addFloat(array: FloatArray, index: number, value: number): number {
    if (array instanceof Float64Array) return updateFloat(array, index, value, add);
    return updateFloat(array, index, Math.fround(value), isShared(array.buffer) ? add : addFlushing);
  }

  /** Converts an operand to the array's element type, so that it compares as it would in C. */
  function asElement(array: unknown, value: number): number {
    if (typeof value === 'number') return array instanceof Uint32Array ? value >>> 0 : value | 0;
    return (array instanceof BigUint64Array ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value)) as never;
  }

  type Operation = (array: Int32Array, index: number, value: number) => number;
  const looped =
    (update: Update): Operation =>
    (array, index, value) =>
      updateInteger(array, index, asElement(array, value), update);
  const operations: Record<Exclude<keyof AtomicFunctions, 'atomicCAS'>, [typeof NUMBERS, Operation]> = {
    atomicAdd: [
      NUMBERS,
      (array, index, value) => (isFloats(array) ? addFloat(array, index, value) : Atomics.add(array, index, value)),
    ],
    atomicExch: [
      NUMBERS,
      (array, index, value) =>
        isFloats(array) ? updateFloat(array, index, value, () => value) : Atomics.exchange(array, index, value),
    ],
    atomicSub: [INTEGERS, Atomics.sub],
    atomicAnd: [INTEGERS, Atomics.and],
    atomicOr: [INTEGERS, Atomics.or],
    atomicXor: [INTEGERS, Atomics.xor],
    atomicMin: [INTEGERS, looped((old, value) => (value < old ? value : old))],
    atomicMax: [INTEGERS, looped((old, value) => (value > old ? value : old))],
    atomicInc: [[Uint32Array], looped((old, limit) => (old >= limit ? 0 : old + 1))],
    atomicDec: [[Uint32Array], looped((old, limit) => (old === 0 || old > limit ? limit : old - 1))],
  };

  const checked = Object.entries(operations).map(([name, [types, operate]]) => [
    name,
    (array: Int32Array, index: number, value: number) => {
      check(name, types, array, index, value);
      return operate(array, index, value);
    },
  ]);
  return {
    ...Object.fromEntries(checked),
    atomicCAS(array: Int32Array, index: number, compare: number, value: number) {
      check('atomicCAS', INTEGERS, array, index, compare);
      check('atomicCAS', INTEGERS, array, index, value);
      return Atomics.compareExchange(array, index, compare, value);
    },
  } as AtomicFunctions;
}
