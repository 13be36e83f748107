import * as wasm from '@subtexel/kernels';
import { roundUp, TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import type { ReadType } from '../cuda/texel-types.js';
import type { ChannelCount } from '../formats/component.js';
import type { Codec } from '../formats/table.js';
import { describe } from './describe.js';
import { Sampler } from './sampler.js';
import type { TextureSource } from './source.js';

/** How batches are computed: in SIMD stages, or a fetch at a time by the plain reference path. The bits are the same. */
export type Backend = 'simd' | 'scalar';

/** Descriptions are a cache: a texture that loses its slot is described again at its next fetch. */
const SLOTS = 256;

/** The room for one round of copies between host arrays and the workspace. It stays in the processor's second cache. */
export const STAGING_BYTES = 256 * 1024;

/** The memory from address 0 that holds the kernels' constants. */
export const STATIC_BYTES = roundUp(wasm.STATIC_BYTES, TEXTURE_ALIGNMENT);

/** The memory that one engine works in. */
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

/** Where and how an engine runs. */
export interface EngineOptions {
  memory: WebAssembly.Memory;
  /** The address of `WORKSPACE_BYTES` that nothing else uses. */
  workspace: number;
  backend: Backend;
}

/** The words of a single fetch: its arguments, one for each column, then its result. */
export interface FetchWords {
  float: Float32Array;
  int: Int32Array;
  uint: Uint32Array;
}

/** One thread's kernels and their workspace. */
export class Engine {
  readonly kernels: wasm.Kernels;
  readonly memory: WebAssembly.Memory;
  readonly backend: Backend;
  /** The backend as a bit of the kernels' method. */
  readonly batchFlags: number;
  readonly workspace: number;
  /** The address of `STAGING_BYTES`. */
  readonly staging: number;
  /** The index of the first result in `words`. */
  readonly resultIndex: number;
  /** Whoever is listening to `kernels.traceOne`. */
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
    this.#words = this.#viewWords();
  }

  /** Loads the kernels on a memory whose first `STATIC_BYTES` are theirs. */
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

  /** Views of the single fetch's words. Growth of unshared memory detaches them, so ask again for each fetch. */
  get words(): FetchWords {
    if (this.#words.int.length === 0) this.#words = this.#viewWords();
    return this.#words;
  }

  /** A sampler for a texture. It takes over from `previous` which warnings have been given. */
  createSampler(source: TextureSource, previous?: Sampler): Sampler {
    return new Sampler(source, previous?.warned);
  }

  /** A sampler for which every fetch reads zeros. */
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

  /** The address of a sampler's description. It holds until another sampler's is asked for. */
  addressOf(sampler: Sampler): number {
    return sampler.address || this.#describe(sampler);
  }

  /** Runs the fetch whose arguments are in `words`, leaves its result there, and returns its events. */
  runLoadedFetch(sampler: Sampler, fetchFlags: number): number {
    return this.kernels.fetchOne(this.workspace, this.addressOf(sampler), fetchFlags, this.batchFlags);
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
    describe(this.kernels, sampler.address, sampler.source);
    sampler.quickAxes = this.backend === 'simd' ? this.kernels.hasQuickFetch(sampler.address) : 0;
    return sampler.address;
  }

  #viewWords(): FetchWords {
    const view = [
      this.memory.buffer,
      this.kernels.argumentsAddress(this.workspace) >>> 0,
      this.resultIndex + 4,
    ] as const;
    return { float: new Float32Array(...view), int: new Int32Array(...view), uint: new Uint32Array(...view) };
  }
}
