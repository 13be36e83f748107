import type { Context } from '../device/context.js';
import { writeWhileSampling } from '../diagnostics/definitions/launch.js';
import type { Call } from '../diagnostics/reporter.js';
import type { SourceLevel } from '../engine/source.js';
import { FORMATS } from '../formats/table.js';
import type { SurfaceHandle } from '../surfaces/surface-object.js';
import type { Resolved } from '../textures/resolved.js';
import type { Texels } from '../textures/texels.js';

/** A checksum of this many bytes costs less than a launch does anyway. */
const CHEAP_BYTES = 16384;
const CHEAP_BYTES_PER_THREAD = 16;

type Range = readonly [start: number, end: number];

const overlap = (a: Range, b: Range) => a[0] < b[1] && b[0] < a[1];

function rowBytesOf({ format }: Texels, { width }: SourceLevel): number {
  return width * FORMATS[format].elementBytes;
}

/** The addresses that a texture reads. Under a decoded copy, that is all of its array. */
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
 * Finds out whether one launch writes what it samples. Surface writes are seen as they happen. Writes through a view
 * are not, so linear memory that has views is summed before and after: always if a view of it is an argument of the
 * kernel, and otherwise when that is cheap.
 */
export class Hazards {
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

  /** Takes the checksum of texels that the launch may go on to sample, before it can change them. */
  watch(texels: Texels): void {
    if (!texels.allocation?.viewed || !texels.allocation.live || !texels.geometry || this.#checksums.has(texels))
      return;
    const [range] = rangesOf(texels);
    if (range[1] - range[0] > this.#cheapBytes && !this.#viewArguments.some((view) => overlap(view, range))) return;
    this.#checksums.set(texels, checksum(this.#context.heap.dataView, texels, texels.geometry.levels[0]));
  }

  /** Notes a fetch. */
  noteSampled({ owner, texels }: Resolved): void {
    if (!owner || !texels || owner.warned.has(writeWhileSampling.id)) return;
    this.watch(texels);
    this.#sampled.set(texels, owner.warned);
  }

  /** Notes a surface write. */
  noteWritten(surface: SurfaceHandle): void {
    this.#written.add(surface);
  }

  /** Tells the runtime what surfaces wrote. It is due even if the kernel failed. */
  commitWrites(): void {
    for (const surface of this.#written) surface.noteWritten();
  }

  /** Warns of each texture, once in its life, whose texels changed during the launch. */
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
