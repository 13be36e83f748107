import * as wasm from '@subtexel/kernels';
import { roundUp, TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import type { ReadType } from '../cuda/texel-types.js';
import type { ChannelCount } from '../formats/component.js';
import type { Codec } from '../formats/table.js';
import { describe } from './describe.js';
import { Sampler } from './sampler.js';
import type { TextureSource } from './source.js';

/**
 * Which code runs batches: the SIMD stages, or the scalar reference one fetch at a time. They give the same bits except
 * with `precision: 'float32'`.
 */
export type Backend = 'simd' | 'scalar';

/**
 * The size of the cache of texture descriptions in WebAssembly memory. An evicted texture is described again at its
 * next fetch.
 */
const SLOTS = 256;

/**
 * The size of the buffer through which host arrays are copied in and out. It is small enough to stay in the L2 cache.
 */
export const STAGING_BYTES = 256 * 1024;

/** The bytes at the start of memory that hold the WebAssembly module's constant tables. */
export const STATIC_BYTES = roundUp(wasm.STATIC_BYTES, TEXTURE_ALIGNMENT);

/** The bytes that one engine needs: scratch space, cached descriptions and the staging buffer. */
export const WORKSPACE_BYTES = roundUp(
  wasm.WORKSPACE_BYTES + SLOTS * wasm.TEXTURE_BYTES + STAGING_BYTES,
  TEXTURE_ALIGNMENT,
);

const CODECS: Record<Codec, wasm.Codec> = {
  bc1: wasm.Codec.Bc1,
  bc2: wasm.Codec.Bc2,
  bc3: wasm.Codec.Bc3,
  bc4: wasm.Codec.Bc4,
  bc4s: wasm.Codec.Bc4Signed,
  bc5: wasm.Codec.Bc5,
  bc5s: wasm.Codec.Bc5Signed,
  bc6h: wasm.Codec.Bc6h,
  bc6hs: wasm.Codec.Bc6hSigned,
  bc7: wasm.Codec.Bc7,
};

/** Rows of 4×4 blocks, and where their decoded texels go. */
export interface BlockRegion {
  src: number;
  srcPitch: number;
  dst: number;
  dstPitch: number;
  blocksWide: number;
  blocksHigh: number;
}

/** The memory, workspace and backend of an engine. */
export interface EngineOptions {
  memory: WebAssembly.Memory;
  /** The address of `WORKSPACE_BYTES` that nothing else uses. */
  workspace: number;
  backend: Backend;
}

/**
 * Three views of the 32-bit words that a single fetch uses: its arguments, indexed by `Column`, then its result and status.
 */
export interface FetchWords {
  float: Float32Array;
  int: Int32Array;
  uint: Uint32Array;
}

/** An instance of the WebAssembly module with its workspace. Each thread that samples has its own. */
export class Engine {
  readonly kernels: wasm.Kernels;
  readonly memory: WebAssembly.Memory;
  readonly backend: Backend;
  /** The `BatchFlags` bit that selects the backend. */
  readonly batchFlags: number;
  readonly workspace: number;
  /** The address of the staging buffer. */
  readonly staging: number;
  /** The index of the first result in `words`. */
  readonly resultIndex: number;
  /** The index of the `StatusFlags` in `words`. */
  readonly statusIndex: number;
  /** Receives the steps of `kernels.traceOne` while `explain` is running. */
  tracer: wasm.Tracer | undefined;
  readonly #slots: (Sampler | undefined)[] = [];
  #nextSlot = 0;
  #words: FetchWords;

  private constructor(kernels: wasm.Kernels, { memory, workspace, backend }: EngineOptions) {
    this.kernels = kernels;
    this.memory = memory;
    this.backend = backend;
    this.batchFlags = backend === 'scalar' ? wasm.BatchFlags.Scalar : 0;
    this.workspace = workspace;
    this.staging = workspace + wasm.WORKSPACE_BYTES + SLOTS * wasm.TEXTURE_BYTES;
    kernels.initialize(workspace);
    this.resultIndex = (kernels.resultAddress(workspace) - kernels.argumentsAddress(workspace)) / 4;
    this.statusIndex = (kernels.statusAddress(workspace) - kernels.argumentsAddress(workspace)) / 4;
    this.#words = this.#viewWords();
  }

  /** Instantiates the WebAssembly module on a memory whose first `STATIC_BYTES` are reserved for it. */
  static async create(options: EngineOptions): Promise<Engine> {
    const kernels = await wasm.loadKernels(options.memory, {
      traceSlice: (...step) => engine.tracer?.traceSlice(...step),
      traceLevel: (...step) => engine.tracer?.traceLevel(...step),
      traceAxis: (...step) => engine.tracer?.traceAxis(...step),
      traceTap: (...step) => engine.tracer?.traceTap(...step),
    });
    const engine: Engine = new Engine(kernels, options);
    return engine;
  }

  /**
   * The views of a single fetch's arguments and result. Do not keep them, because growth of unshared memory detaches
   * them.
   */
  get words(): FetchWords {
    if (this.#words.int.length === 0) this.#words = this.#viewWords();
    return this.#words;
  }

  /** Creates a sampler for a texture. It inherits from `previous` the set of warnings already given. */
  createSampler(source: TextureSource, previous?: Sampler): Sampler {
    return new Sampler(source, previous?.warned);
  }

  /** Creates a sampler for which every fetch reads zeros, as a null or destroyed texture does on a GPU. */
  blankSampler(read: ReadType, channels: ChannelCount): Sampler {
    const component = ({ float: 'f32', int: 's32', uint: 'u32' } as const)[read];
    const source: TextureSource = {
      shape: 'linear',
      layers: 1,
      mipmapped: false,
      levels: [{ address: 0, width: 0, height: 1, depth: 1, pitch: 0, slicePitch: 0 }],
      texel: { component, channels, normalized: false, srgb: false, opaque: false },
      settings: {
        addressing: ['clamp', 'clamp', 'clamp'],
        normalizedCoords: false,
        linear: false,
        borderColor: [0, 0, 0, 0],
        maxAnisotropy: 0,
        linearMips: false,
        levelBias: 0,
        minLevel: 0,
        maxLevel: 0,
        disableTrilinearOptimization: false,
        seamless: false,
      },
    };
    return new Sampler(source, undefined, true);
  }

  /**
   * Returns the address of a sampler's description, writing it first if it is not cached. The next call may evict it.
   */
  addressOf(sampler: Sampler): number {
    return sampler.address || this.#describe(sampler);
  }

  /** Runs the fetch whose arguments are in `words`, leaves its result there, and returns its `StatusFlags`. */
  runLoadedFetch(sampler: Sampler, fetchFlags: number): number {
    return this.kernels.fetchOne(this.workspace, this.addressOf(sampler), fetchFlags, 0);
  }

  /** Decodes whole 4×4 blocks of a compressed format. */
  decodeBlocks(codec: Codec, { src, srcPitch, dst, dstPitch, blocksWide, blocksHigh }: BlockRegion): void {
    this.kernels.decodeBlocks(CODECS[codec], src, srcPitch, dst, dstPitch, blocksWide, blocksHigh);
  }

  #describe(sampler: Sampler): number {
    const slot = this.#nextSlot;
    this.#nextSlot = (slot + 1) % SLOTS;
    const evicted = this.#slots[slot];
    if (evicted) evicted.address = evicted.quickAxes = 0;
    this.#slots[slot] = sampler;

    sampler.address = this.workspace + wasm.WORKSPACE_BYTES + slot * wasm.TEXTURE_BYTES;
    describe(this.kernels, sampler.address, sampler.source, this.backend === 'scalar');
    if (sampler.family !== 'rows') sampler.quickAxes = this.kernels.hasQuickFetch(sampler.address);
    if (sampler.quickAxes === 2 && !sampler.normalized && !sampler.source.settings.linear) {
      const [{ address, width, height, pitch }] = sampler.source.levels;
      const floats = new Float32Array(this.memory.buffer, address, (pitch / 4) * (height - 1) + width);
      sampler.plainTexels = { floats, width, height, pitch: pitch / 4 };
    }
    return sampler.address;
  }

  #viewWords(): FetchWords {
    const view = [
      this.memory.buffer,
      this.kernels.argumentsAddress(this.workspace) >>> 0,
      this.statusIndex + 1,
    ] as const;
    return { float: new Float32Array(...view), int: new Int32Array(...view), uint: new Uint32Array(...view) };
  }
}
