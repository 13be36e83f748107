import type { Context } from '../context.js';
import { roundUp } from '../device-properties.js';
import type { Call } from '../diagnostics/reporter.js';
import { COMPONENT_ARRAYS, FORMATS, type Codec, type FormatName } from '../formats/table.js';
import type { Allocation } from '../memory/heap.js';
import type { SourceLevel } from '../sampling/source.js';

/** Compressed texels in device memory. The pitches of `levels` step over blocks. */
export interface Blocks {
  readonly format: FormatName;
  readonly codec: Codec;
  readonly allocation: Allocation;
  readonly levels: readonly SourceLevel[];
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
    const { codec, allocation, levels, slices } = this.#blocks;
    if (this.#decodedVersion === allocation.version) return;
    levels.forEach((from, index) => {
      const to = this.levels[index];
      const [blocksWide, blocksHigh] = [Math.ceil(from.width / 4), Math.ceil(from.height / 4)];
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
    this.allocation.touch();
    this.#decodedVersion = allocation.version;
  }

  /** Gives its memory back. */
  free(): void {
    this.#context.heap.free(this.allocation);
  }
}
