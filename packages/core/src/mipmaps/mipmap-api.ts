import type { Flag } from '../cuda/descriptors.js';
import type { MipmappedArray } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { compressedMipmaps } from '../diagnostics/definitions/mipmaps.js';
import { shapeOf } from '../formats/extent.js';
import { COMPONENT_ARRAYS, FORMATS, type FormatInfo } from '../formats/table.js';
import { readArray, type ArrayHandle } from '../memory/array.js';
import { readFlag, readStruct } from '../validation/arguments.js';
import { boxFilter, halve, type RowReader, type Size } from './box-filter.js';
import { rowCodecOf, type RowCodec, type StoredRow } from './row-codec.js';

/** The options of `generateMipmaps`. */
export interface MipmapOptions {
  /** Treats unsigned 8-bit texels as sRGB, as `texDesc.sRGB` does, and averages their colours in linear light. */
  sRGB?: Flag;
}

/**
 * Returns a view of one row of a level in device memory. Row numbers continue from one slice of a volume to the next.
 */
function storedRow(array: ArrayHandle, level: number, layer: number, row: number): StoredRow {
  const { offset, pitch, slicePitch, rows, rowBytes } = array.layouts[level];
  const start = offset + (layer + Math.floor(row / rows)) * slicePitch + (row % rows) * pitch;
  const Row = COMPONENT_ARRAYS[FORMATS[array.format].component];
  const memory = array.context.heap.buffer as ArrayBuffer;
  return new Row(memory, array.allocation.address + start, rowBytes / Row.BYTES_PER_ELEMENT);
}

/**
 * Fills the levels of one layer or face. Each is computed from the float64 values of the previous level, so that
 * rounding errors do not accumulate.
 */
function fillLevels(array: ArrayHandle, codec: RowCodec, layer: number, fullSize: Size): void {
  const { channels } = FORMATS[array.format];
  const decoded = new Float64Array(fullSize.width * channels);
  let readRow: RowReader = (row) => {
    codec.decode(storedRow(array, 0, layer, row), decoded);
    return decoded;
  };

  for (let level = 1, size = fullSize; level < array.layouts.length; level++) {
    const values = boxFilter(readRow, size, channels);
    size = halve(size);
    const length = size.width * channels;
    readRow = (row) => values.subarray(row * length, (row + 1) * length);
    for (let row = 0; row < size.height * size.depth; row++) {
      codec.encode(readRow(row), storedRow(array, level, layer, row));
    }
  }
}

/** The function that makes mip levels, which CUDA leaves to the user. */
export function createMipmapApi(context: Context) {
  return {
    /**
     * Fills every level after the first with a box filter: a texel is the mean over the area that it covers in the
     * level before, odd sizes included. Layers and cube faces are filtered separately.
     */
    generateMipmaps(mipmap: MipmappedArray, options: MipmapOptions = {}): void {
      const call = context.call('generateMipmaps');
      const array = readArray(context, call, 'mipmap', mipmap, 'mipmapped array');
      const sRGB = readFlag(call, 'options.sRGB', readStruct(call, 'options', options, ['sRGB']).sRGB);
      const format: FormatInfo = FORMATS[array.format];
      if (format.codec) call.fail(compressedMipmaps, array.format);
      call.reachDevice();

      const { rows, slices } = array.layouts[0];
      const depth = shapeOf(array.extent, array.flags) === '3D' ? slices : 1;
      const codec = rowCodecOf(format, sRGB === 1);
      context.written(array.allocation);
      for (let layer = 0; layer < slices / depth; layer++) {
        fillLevels(array, codec, layer, { width: array.extent.width, height: rows, depth });
      }
    },
  };
}
