// JavaScript's side of the structs in the compiler's support/device.h.
import type { Dim3 } from '@subtexel/core';
import { DEVICE_LIMITS, roundUp, volumeOf, type Engine } from '@subtexel/core/internal';
import { Column } from '@subtexel/kernels';
import type { ExecutorMemory, KernelJob } from './job.js';

/** The words of `Launch` that the scheduler writes, and the start of its slots. */
const [BLOCK_IDX, THREAD_IDX, ROUND, FIRST_SLOT] = [16, 17, 18, 20];

/** The size of the hash table of textures and surfaces, and of each `Slot`. */
export const SLOTS = 256;
const SLOT_WORDS = 10;
const WARP_BYTES = 2560;

// After the record come the scheduler's tables, the places for refused accesses, and the scheduler's own stack.
const TABLES = roundUp(4 * (FIRST_SLOT + SLOTS * SLOT_WORDS), 16);
const ZEROS = TABLES + (DEVICE_LIMITS.maxThreadsPerBlock / DEVICE_LIMITS.warpSize) * WARP_BYTES;
const DISCARDED = ZEROS + 64;

/** Where the scheduler's own stack lies in an executor's record. */
export const SCHEDULER_STACK = { offset: DISCARDED + 64, bytes: 4096 };

/** The size of an executor's record. */
export const RECORD_BYTES = SCHEDULER_STACK.offset + SCHEDULER_STACK.bytes;

/** The room for a launch's arguments and stacks. Threads that cannot suspend take turns on one stack. */
export function stackAreaBytes({ arguments: args, suspends, stackBytes, shape }: KernelJob): number {
  return roundUp(args.length + 1, 16) + stackBytes * (suspends ? volumeOf(shape.blockDim) : 1);
}

/** Reads and writes the record through which the support code sees a launch. */
export class LaunchRecord {
  readonly address: number;
  readonly #engine: Engine;
  #words = new Uint32Array(0);

  constructor(engine: Engine, address: number) {
    this.#engine = engine;
    this.address = address;
    // A worker that was terminated may have left slots filled.
    this.words.fill(0, address / 4, (address + TABLES) / 4);
  }

  /** All of memory. A view that growth has detached is made again. */
  get words(): Uint32Array {
    if (this.#words.length === 0) this.refresh();
    return this.#words;
  }

  /** Takes account of memory that has grown. */
  refresh(): void {
    this.#words = new Uint32Array(this.#engine.memory.buffer as ArrayBuffer);
  }

  /** Describes a launch, and copies its arguments to the start of the stack area. */
  begin(job: KernelJob, { stacks }: ExecutorMemory): void {
    this.refresh();
    const { kernels, workspace } = this.#engine;
    const { gridDim, blockDim } = job.shape;
    new Uint8Array(this.words.buffer).set(job.arguments, stacks);
    const sizes = [gridDim, blockDim].flatMap(({ x, y, z }) => [x, y, z]);
    const kernel = [job.kernel, Number(job.suspends), stacks];
    const memory = [stacks + roundUp(job.arguments.length + 1, 16), job.stackBytes, this.address + TABLES];
    const gradients = kernels.argumentsAddress(workspace) + 4 * Column.DxX;
    const engine = [workspace, gradients, kernels.resultAddress(workspace), kernels.statusAddress(workspace)];
    this.words.set([...sizes, ...kernel, ...memory, ...engine], this.address / 4);
  }

  get blockIdx(): Dim3 {
    return this.#indexAt(BLOCK_IDX);
  }

  get threadIdx(): Dim3 {
    return this.#indexAt(THREAD_IDX);
  }

  /** A number that changes whenever the scheduler turns to another warp, or lets waiting lanes go on. */
  get round(): number {
    return this.words[this.address / 4 + ROUND];
  }

  /** The address that stands in for a refused one: a read gets zeros, and a write is lost. */
  substitute(writing: boolean): number {
    return this.address + (writing ? DISCARDED : ZEROS);
  }

  /** Fills a slot. `fields` are its words from `address` on. */
  writeSlot(slot: number, handle: bigint, access: number, fields: readonly number[]): void {
    this.words.set([Number(handle & 0xffffffffn), Number(handle >> 32n), access, ...fields], slot / 4);
  }

  emptySlot(slot: number): void {
    this.writeSlot(slot, 0n, 0, []);
  }

  #indexAt(field: number): Dim3 {
    const { words } = this;
    const at = words[this.address / 4 + field] / 4;
    return { x: words[at], y: words[at + 1], z: words[at + 2] };
  }
}
