import { CudaError, type DevicePointer, type Runtime } from '@subtexel/core';
import { STAGE_RUNNERS, type Pointer, type StageRunner } from '@subtexel/core/internal';
import { ImageError } from '../errors.js';
import type { Picture, Size, Storage } from '../input/picture.js';
import type { Image, PixelData, RunOptions } from '../types.js';
import { deviceOf, type Device, type Kernels } from './kernels.js';

/** Rows of pixels in WebAssembly memory. */
export interface Pixels extends Size {
  readonly pointer: DevicePointer;
  readonly address: number;
  readonly pitch: number;
  readonly channels: number;
  readonly storage: Storage;
}

/** What `Pixels` hold, apart from where they are. */
export type Layout = Pick<Pixels, 'width' | 'height' | 'channels' | 'storage'>;

/** The kernels read and write whole vectors, and so may go this far past the end of an array. */
const SLACK_BYTES = 128;
/**
 * About how many pixels one call computes. V8 switches to optimised code only between WebAssembly calls, so short calls
 * reach full speed sooner.
 */
const PIXELS_AT_ONCE = 2 ** 15;
/** A job that can be cancelled lets the event loop run this often, since nothing could abort it otherwise. */
const PAUSE_INTERVAL_MS = 20;

/** One call of a public function: the memory that it holds, and how its stages run. */
export class Task {
  readonly device: Device;
  readonly kernels: Kernels;
  readonly options: RunOptions;
  readonly #runner: StageRunner | undefined;
  readonly #pointers: Pointer[] = [];
  #resumedAt = performance.now();

  private constructor(device: Device, options: RunOptions, runner: StageRunner | undefined) {
    this.device = device;
    this.kernels = device.kernels;
    this.options = options;
    this.#runner = runner;
  }

  /** Runs `compute`, and copies the pixels that it returns into an image like `picture`. Until then, `out` is untouched. */
  static async run(picture: Picture, options: RunOptions, compute: (task: Task) => Promise<Pixels>): Promise<Image> {
    const runner = options.pool && STAGE_RUNNERS.get(options.pool);
    const task = new Task(await deviceOf(runner?.runtime as Runtime | undefined), options, runner);
    try {
      options.signal?.throwIfAborted();
      const { address, width, height, channels, storage } = await compute(task);
      options.signal?.throwIfAborted();
      const values = task.view(storage.array, address, width * height * channels);
      const data = options.out ?? new picture.kind(values.length);
      data.set(values);
      options.onProgress?.(height, height);
      return { data, width, height };
    } catch (error) {
      throw inOwnWords(error);
    } finally {
      task.#release();
    }
  }

  /** Allocates memory with arbitrary contents, which lasts until the task ends. */
  allocate(bytes: number): Pointer {
    const pointer = this.device.cuda.cudaMalloc(bytes + SLACK_BYTES) as Pointer;
    this.#pointers.push(pointer);
    return pointer;
  }

  /** A view of memory. Use it at once, because an allocation may detach it. */
  view(array: Storage['array'], address: number, length: number): PixelData {
    return new array(this.device.context.heap.buffer as ArrayBuffer, address, length);
  }

  /** Copies bytes into new memory, and returns their address. */
  copyIn({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const { address } = this.allocate(byteLength);
    this.view(Uint8Array, address, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  }

  /** Allocates rows whose pitch is a multiple of `alignment`. The area filter may read one more row, with no weight. */
  allocatePixels({ width, height, channels, storage }: Layout, alignment = 1): Pixels {
    const pitch = Math.ceil((width * channels * storage.array.BYTES_PER_ELEMENT) / alignment) * alignment;
    const pointer = this.allocate(pitch * (height + 1));
    return { pointer, address: pointer.address, pitch, width, height, channels, storage };
  }

  /** Copies a picture in. */
  upload(picture: Picture): Pixels {
    const pixels = this.allocatePixels(picture);
    this.view(picture.storage.array, pixels.address, picture.data.length).set(picture.data);
    return pixels;
  }

  /** Starts the record of a job that computes `result` from `source`, and returns its address. */
  createJob(source: Pixels, result: Pixels): number {
    const job = this.allocate(this.kernels.jobBytes()).address;
    this.describe(job, -1, result);
    this.describe(job, 0, source);
    this.describeColor(job, []);
    return job;
  }

  /** Sets a job's `ColorFlags` on the way in and on the way out, and then its background. What is left out is 0. */
  describeColor(job: number, [decoding = 0, encoding = 0, r = 0, g = 0, b = 0, a = 0]: readonly number[]): void {
    this.kernels.describeColor(job, decoding, encoding, r, g, b, a);
  }

  /** Sets a job's result (level −1), its source (level 0) or its next mip level. */
  describe(job: number, level: number, { address, pitch, width, height, storage, channels }: Pixels): void {
    this.kernels.describePixels(job, level, address, pitch, width, height, storage.sample, channels, storage.fullScale);
  }

  /**
   * Runs a stage over every row of a result, on the pool if its workers share the memory. It stops early if the stage
   * returns a status, and returns that. `reports` says whether these rows count as the task's progress.
   */
  async runStage(
    name: 'resizeRows' | 'warpRows' | 'gradeRows',
    job: number,
    source: Size,
    result: Size,
    reports = true,
  ): Promise<number> {
    const { kernels, module, context } = this.device;
    const { pool, signal, onProgress } = this.options;
    const rows = result.height;
    const pixelsPerRow = result.width + (source.width * source.height) / rows / 8;
    const rowsAtOnce = Math.ceil(PIXELS_AT_ONCE / pixelsPerRow);
    const scratchBytes =
      Math.ceil((name === 'resizeRows' ? kernels.resizeScratchBytes(job) : kernels.scratchBytes()) / 64) * 64;
    const threads = pool && context.heap.shared && rows > rowsAtOnce ? pool.threads : 0;
    const scratch = this.allocate(scratchBytes * (threads || 1)).address;
    if (threads) {
      const stage = { module, name, job, scratch, scratchBytes, rows, rowsAtOnce };
      return this.#runner!.run(stage, { signal, onProgress: reports ? onProgress : undefined });
    }
    return this.inBands(rows, rowsAtOnce, (first, count) => kernels[name](job, scratch, first, count), reports);
  }

  /** Runs `run` on this thread for one band of rows after another, until it returns a status. */
  async inBands(
    rows: number,
    rowsAtOnce: number,
    run: (first: number, count: number) => number,
    reports = true,
  ): Promise<number> {
    const { signal, onProgress } = this.options;
    for (let first = 0; first < rows; first += rowsAtOnce) {
      if (signal && performance.now() - this.#resumedAt > PAUSE_INTERVAL_MS) {
        await new Promise((resume) => setTimeout(resume));
        this.#resumedAt = performance.now();
      }
      if (reports && first > 0) onProgress?.(first, rows);
      signal?.throwIfAborted();
      const status = run(first, Math.min(rowsAtOnce, rows - first));
      if (status) return status;
    }
    return 0;
  }

  #release(): void {
    const { cuda, context } = this.device;
    for (const pointer of this.#pointers.reverse()) {
      // A runtime zeroes freed memory that was written. That matters only in a pool's runtime, which the user also uses.
      if (this.#runner) context.written(pointer.allocation);
      cuda.cudaFree(pointer);
    }
  }
}

/** Rewords the runtime's errors that a user of this package can meet. */
function inOwnWords(error: unknown): unknown {
  if (!(error instanceof CudaError)) return error;
  if (error.id === 'out-of-memory')
    return new ImageError(
      'too-large',
      'there is not enough memory for pictures of this size',
      'work on one part at a time',
    );
  return error.id === 'pool-closed' ? new ImageError('bad-option', 'the pool is closed') : error;
}
