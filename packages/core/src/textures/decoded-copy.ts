import { roundUp } from '../cuda/limits.js';
import type { Context } from '../device/context.js';
import type { Call } from '../diagnostics/reporter.js';
import type { SourceLevel } from '../engine/source.js';
import type { PackedSize } from '../formats/extent.js';
import { COMPONENT_ARRAYS, FORMATS, type Codec, type FormatName } from '../formats/table.js';
import type { Allocation } from '../memory/heap.js';

/** Block-compressed texels in device memory. The pitches in `levels` are those of rows of blocks. */
export interface Blocks {
  readonly format: FormatName;
  readonly codec: Codec;
  readonly allocation: Allocation;
  readonly levels: readonly SourceLevel[];
  /**
   * The blocks stored for each level. Under a view there can be too few for the level's size, and the missing texels
   * stay zero.
   */
  readonly layouts: readonly PackedSize[];
  /** Whether the blocks are the elements of an integer array, sampled through a compressed view. */
  readonly viewed: boolean;
  /** Layers times faces. */
  readonly slices: number;
}

/**
 * An uncompressed copy of block-compressed texels. Decoding ahead of time keeps the decoders out of the filter loop.
 */
export class DecodedCopy {
  readonly allocation: Allocation;
  readonly levels: readonly SourceLevel[];
  readonly #context: Context;
  readonly #blocks: Blocks;
  #decodedVersion = -1;

  constructor(context: Context, call: Call, blocks: Blocks) {
    const { component, channels } = FORMATS[blocks.format];
    const texelBytes = COMPONENT_ARRAYS[component].BYTES_PER_ELEMENT * channels;
    let end = 0;
    const levels = blocks.levels.map((level) => {
      // The decoder writes whole blocks.
      const pitch = roundUp(level.width, 4) * texelBytes;
      const slicePitch = pitch * roundUp(level.height, 4);
      const address = end;
      end += slicePitch * level.depth * blocks.slices;
      return { ...level, address, pitch, slicePitch };
    });
    this.allocation = context.heap.allocate(call, end);
    this.levels = levels.map((level) => ({ ...level, address: this.allocation.address + level.address }));
    this.#context = context;
    this.#blocks = blocks;
  }

  /** Decodes again if the blocks have been written since the last time. */
  refresh(): void {
    const { format, codec, allocation, levels, layouts, slices, viewed } = this.#blocks;
    if (this.#decodedVersion === allocation.version) return;
    levels.forEach((from, index) => {
      const to = this.levels[index];
      const [blocksWide, blocksHigh] = [layouts[index].rowBytes / FORMATS[format].elementBytes, layouts[index].rows];
      for (let slice = 0; slice < slices * from.depth; slice++) {
        const [src, dst] = [from.address + slice * from.slicePitch, to.address + slice * to.slicePitch];
        this.#context.engine.decodeBlocks(codec, {
          src,
          srcPitch: from.pitch,
          dst,
          dstPitch: to.pitch,
          blocksWide,
          blocksHigh,
        });
      }
    });
    if (viewed && FORMATS[format].component === 'f16') this.#clearAlpha();
    this.allocation.touch();
    this.#decodedVersion = allocation.version;
  }

  /** Zeroes w, because the GPU reads BC6H's w as 0 through a view, although it is 1 in a compressed array. */
  #clearAlpha(): void {
    const { address, bytes } = this.allocation;
    const halves = new Uint16Array(this.#context.heap.buffer, address, bytes / 2);
    for (let w = 3; w < halves.length; w += 4) halves[w] = 0;
  }

  /** Frees the copy. */
  free(): void {
    this.#context.heap.free(this.allocation);
  }
}
