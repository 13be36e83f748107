import {
  Engine,
  Heap,
  Reporter,
  STATIC_BYTES,
  WORKSPACE_BYTES,
  type Allocation,
  type Sampler,
} from '@subtexel/core/internal';
import type { Copy, PlacedTexture, Setup } from '../shared/protocol.js';

/** Device memory as one worker has it: the runtime's own where that is shared, and otherwise copies of parts of it. */
export class Device {
  readonly engine: Engine;
  readonly strict: boolean;
  readonly #heap: Heap | undefined;
  /** By their address in the runtime. */
  readonly #copies = new Map<number, Allocation>();

  private constructor(engine: Engine, strict: boolean, heap?: Heap) {
    this.engine = engine;
    this.strict = strict;
    this.#heap = heap;
  }

  /** Loads the kernels. */
  static async create({ backend, strict, shared }: Setup): Promise<Device> {
    if (shared) {
      // An earlier worker may have died in this workspace.
      new Uint8Array(shared.memory.buffer, shared.workspace, WORKSPACE_BYTES).fill(0);
      return new Device(await Engine.create({ ...shared, backend }), strict);
    }
    const heap = new Heap(new Reporter().call('createPool'), STATIC_BYTES + WORKSPACE_BYTES, undefined);
    return new Device(await Engine.create({ memory: heap.memory, workspace: STATIC_BYTES, backend }), strict, heap);
  }

  /** Drops the copies of all allocations but those at `kept`, and takes in new ones. */
  mirror(kept: readonly number[], copies: readonly Copy[]): void {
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

  /** Where an address of the runtime's allocation at `base` is found here. */
  locate(base: number, address = base): number {
    return this.#heap ? this.#copies.get(base)!.address + address - base : address;
  }

  /** A sampler for this worker's engine. */
  samplerOf({ source, base }: PlacedTexture): Sampler {
    if (base === undefined)
      return this.engine.blankSampler(this.engine.createSampler(source).read, source.texel.channels);
    const levels = source.levels.map((level) => ({ ...level, address: this.locate(base, level.address) }));
    return this.engine.createSampler({ ...source, levels });
  }
}
