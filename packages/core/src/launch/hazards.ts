import type { Context } from '../device/context.js';
import { writeWhileSampling } from '../diagnostics/definitions/launch.js';
import type { Call } from '../diagnostics/reporter.js';
import type { SourceLevel } from '../engine/source.js';
import { FORMATS } from '../formats/table.js';
import type { SurfaceHandle } from '../surfaces/surface-object.js';
import type { Resolved } from '../textures/resolved.js';
import type { Texels } from '../textures/texels.js';

/** Textures up to this size, plus an allowance for each thread, cost less to checksum than the launch costs to run. */
const CHEAP_BYTES = 16384;
const CHEAP_BYTES_PER_THREAD = 16;

type Range = readonly [start: number, end: number];

const overlap = (a: Range, b: Range) => a[0] < b[1] && b[0] < a[1];

function rowBytesOf({ format }: Texels, { width }: SourceLevel): number {
  return width * FORMATS[format].elementBytes;
}

/** Returns the address ranges that a texture reads. For a compressed texture, that is its whole array. */
function rangesOf(texels: Texels): Range[] {
  const { geometry, decoded, allocation } = texels;
  if (!geometry || !allocation) return [];
  if (decoded) return [[allocation.address, allocation.address + allocation.bytes]];
  return geometry.levels.map((level) => {
    const slices = level.depth * geometry.layers * (geometry.shape === 'cubemap' ? 6 : 1);
    const span = (slices - 1) * level.slicePitch + (level.height - 1) * level.pitch + rowBytesOf(texels, level);
    return [level.address, level.address + span];
  });
}

function checksum(memory: DataView, texels: Texels, level: SourceLevel): number {
  let sum = 0;
  for (let y = 0; y < level.height; y++) {
    let at = level.address + y * level.pitch;
    const end = at + rowBytesOf(texels, level);
    for (; at + 4 <= end; at += 4) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ memory.getInt32(at, true), 0x01000193);
    for (; at < end; at++) sum = Math.imul(sum ^ memory.getUint8(at), 0x01000193);
  }
  return sum;
}

/**
 * Detects a launch that writes to memory which it also samples, where a GPU's result is undefined. Surface writes are
 * seen as they happen. Writes through typed-array views cannot be seen, so viewed memory is checksummed before and
 * after the launch: always if the view is an argument of the kernel, and otherwise only if that is cheap.
 */
export class Hazards {
  /** The textures that the launch fetched from, and the surfaces that it read or wrote. */
  readonly used = new Set<object>();
  readonly #context: Context;
  readonly #viewArguments: Range[];
  readonly #cheapBytes: number;
  /** Each texture that was fetched from, with the warnings it has given. */
  readonly #sampled = new Map<Texels, Set<string>>();
  readonly #checksums = new Map<Texels, number>();
  readonly #written = new Set<SurfaceHandle>();

  constructor(context: Context, threads: number, args: readonly unknown[]) {
    this.#context = context;
    this.#cheapBytes = CHEAP_BYTES + CHEAP_BYTES_PER_THREAD * threads;
    this.#viewArguments = args
      .filter((arg) => ArrayBuffer.isView(arg))
      .filter(({ buffer }) => context.heap.owns(buffer))
      .map(({ byteOffset, byteLength }) => [byteOffset, byteOffset + byteLength]);
  }

  /**
   * Checksums texels that the launch might sample, before the kernel can change them. `writable` says that the kernel
   * has a pointer into their memory.
   */
  watch(texels: Texels, writable = false): void {
    if (!texels.allocation?.live || !texels.geometry || this.#checksums.has(texels)) return;
    if (!writable) {
      if (!texels.allocation.viewed) return;
      const [range] = rangesOf(texels);
      if (range[1] - range[0] > this.#cheapBytes && !this.#viewArguments.some((view) => overlap(view, range))) return;
    }
    this.#checksums.set(texels, checksum(this.#context.heap.dataView, texels, texels.geometry.levels[0]));
  }

  /** Records that the launch fetched from a texture. */
  noteSampled({ owner, texels }: Resolved): void {
    if (owner) this.used.add(owner);
    if (!owner || !texels || owner.warned.has(writeWhileSampling.id)) return;
    this.watch(texels);
    this.#sampled.set(texels, owner.warned);
  }

  /** Records that the launch wrote to a surface. */
  noteWritten(surface: SurfaceHandle): void {
    this.used.add(surface);
    this.#written.add(surface);
  }

  /** Marks the arrays of the written surfaces as changed. It must be called even if the kernel threw. */
  commitWrites(): void {
    for (const surface of this.#written) surface.noteWritten();
  }

  /** Warns of each sampled texture whose texels changed during the launch. A texture gives this warning only once. */
  report(call: Call): void {
    const writes = [...this.#written].map(({ layout: { address, bytes } }): Range => [address, address + bytes]);
    for (const [texels, warned] of this.#sampled) {
      const before = this.#checksums.get(texels);
      const level = texels.geometry?.levels[0];
      const changed = level && before !== undefined && before !== checksum(this.#context.heap.dataView, texels, level);
      if (changed || rangesOf(texels).some((range) => writes.some((write) => overlap(range, write)))) {
        call.report(writeWhileSampling, undefined, warned);
      }
    }
  }
}
