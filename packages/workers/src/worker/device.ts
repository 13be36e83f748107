import {
  Engine,
  Heap,
  Reporter,
  STATIC_BYTES,
  WORKSPACE_BYTES,
  type Allocation,
  type Sampler,
} from '@subtexel/core/internal';
import type { Copy, TextureLocation, Setup } from '../shared/protocol.js';

/** One worker's device memory: the runtime's own if that is shared, and otherwise copies of some allocations. */
export class Device {
  readonly engine: Engine;
  readonly strict: boolean;
  readonly #heap: Heap | undefined;
  /** The local copies, keyed by the address of the original in the runtime's memory. */
  readonly #copies = new Map<number, Allocation>();

  private constructor(engine: Engine, strict: boolean, heap?: Heap) {
    this.engine = engine;
    this.strict = strict;
    this.#heap = heap;
  }

  /** Instantiates the WebAssembly engine on the shared memory, or on a new one. */
  static async create({ backend, strict, shared }: Setup): Promise<Device> {
    if (shared) {
      // A worker that died may have left this workspace in any state.
      new Uint8Array(shared.memory.buffer, shared.workspace, WORKSPACE_BYTES).fill(0);
      return new Device(await Engine.create({ ...shared, backend }), strict);
    }
    const heap = new Heap(new Reporter().call('createPool'), STATIC_BYTES + WORKSPACE_BYTES, undefined);
    return new Device(await Engine.create({ memory: heap.memory, workspace: STATIC_BYTES, backend }), strict, heap);
  }

  /** Frees the copies of all allocations except those at the addresses in `kept`, then stores the new `copies`. */
  replicate(kept: readonly number[], copies: readonly Copy[]): void {
    const heap = this.#heap!;
    for (const [address, allocation] of this.#copies) {
      if (kept.includes(address)) continue;
      heap.free(allocation);
      this.#copies.delete(address);
    }
    for (const { address, bytes } of copies) {
      this.#copies.set(address, heap.allocate(new Reporter().call('the copy for a worker'), bytes.length));
      this.copyOf(address).set(bytes);
    }
  }

  /** The copy of the runtime's allocation at `base`. */
  copyOf(base: number): Uint8Array {
    const { address, bytes } = this.#copies.get(base)!;
    return this.#heap!.bytesAt(address, bytes);
  }

  /** Translates an address within the runtime's allocation at `base` to this worker's memory. */
  translate(base: number, address = base): number {
    return this.#heap ? this.#copies.get(base)!.address + address - base : address;
  }

  /** A sampler for this worker's engine. */
  samplerOf({ source, base }: TextureLocation): Sampler {
    if (base === undefined)
      return this.engine.blankSampler(this.engine.createSampler(source).read, source.texel.channels);
    const levels = source.levels.map((level) => ({ ...level, address: this.translate(base, level.address) }));
    return this.engine.createSampler({ ...source, levels });
  }
}
