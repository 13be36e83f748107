import type { DevicePointer, DeviceSymbol as PublicSymbol } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { invalidSymbol } from '../diagnostics/definitions/pointers.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Allocation } from './heap.js';
import { Pointer } from './pointer.js';
import { zeroRange } from './zero-range.js';

/** A variable of a compiled module. The module owns its memory, so neither `cudaFree` nor a reset frees it. */
export class DeviceSymbol implements PublicSymbol {
  readonly kind = 'symbol';
  readonly context: Context;
  readonly name: string;
  readonly pointer: Pointer;
  /** The initial value, without its trailing zeros. */
  readonly #initial: Uint8Array;

  /** The allocation must already hold the variable's initial value, which `cudaDeviceReset` restores. */
  constructor(context: Context & { symbols: Set<DeviceSymbol> }, name: string, allocation: Allocation) {
    this.context = context;
    this.name = name;
    this.pointer = Pointer.borrow(context, allocation.kind === 'managed' ? 'managed' : 'device', allocation);
    const value = context.heap.bytesAt(allocation.address, allocation.bytes);
    let length = value.length;
    while (length > 0 && value[length - 1] === 0) length--;
    this.#initial = value.slice(0, length);
    context.symbols.add(this);
  }

  get bytes(): number {
    return this.pointer.bytes;
  }

  get [Symbol.toStringTag](): string {
    return this.kind;
  }

  /** Restores the initial value. */
  reset(): void {
    const { heap } = this.context;
    const { allocation, address } = this.pointer;
    if (!allocation.live) return;
    zeroRange(heap.buffer, address, address + this.bytes);
    heap.bytesAt(address, this.bytes).set(this.#initial);
    this.context.written(allocation);
  }
}

/** Reads an argument that must be a variable of a module of this runtime. */
export function readSymbol(context: Context, call: Call, value: unknown): DeviceSymbol {
  return value instanceof DeviceSymbol ? context.own(call, 'symbol', value) : call.fail(invalidSymbol, value);
}

/** The functions that look up the variables of compiled modules. */
export function createSymbolApi(context: Context) {
  return {
    /** Returns a pointer to a variable, for copies, textures and kernel arguments. */
    cudaGetSymbolAddress: (symbol: PublicSymbol): DevicePointer =>
      readSymbol(context, context.call('cudaGetSymbolAddress'), symbol).pointer,

    /** Returns the size of a variable in bytes. */
    cudaGetSymbolSize: (symbol: PublicSymbol): number =>
      readSymbol(context, context.call('cudaGetSymbolSize'), symbol).bytes,
  };
}
