import { roundUp } from '../cuda/limits.js';
import type { Context } from '../device/context.js';
import type { Call } from '../diagnostics/reporter.js';
import type { SourceLevel } from '../engine/source.js';
import type { PackedSize } from '../formats/extent.js';
import { COMPONENT_ARRAYS, FORMATS, type Codec, type FormatName } from '../formats/table.js';
import type { Allocation } from '../memory/heap.js';

/** Compressed texels in device memory. The pitches of `levels` step over blocks. */
export interface Blocks {
  readonly format: FormatName;
  readonly codec: Codec;
  readonly allocation: Allocation;
  readonly levels: readonly SourceLevel[];
  /** The blocks that each level has. Under a view they can be fewer than its size calls for; the rest stays zero. */
  readonly layouts: readonly PackedSize[];
  /** They are the elements of an integer array, seen through a view. */
  readonly viewed: boolean;
  /** Layers times faces. */
  readonly slices: number;
}

/** Compressed texels decoded ahead of time, which keeps decoding out of the filter loop. */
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

  /** BC6H's w is 1 in a compressed array, but 0 through a view. */
  #clearAlpha(): void {
    const { address, bytes } = this.allocation;
    const halves = new Uint16Array(this.#context.heap.buffer, address, bytes / 2);
    for (let w = 3; w < halves.length; w += 4) halves[w] = 0;
  }

  /** Gives its memory back. */
  free(): void {
    this.#context.heap.free(this.allocation);
  }
}
