import type { Flag } from '../cuda/descriptors.js';
import type { CudaArray, MipmappedArray, TextureObject } from '../cuda/handle-types.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { compressedMipmaps } from '../diagnostics/definitions/mipmaps.js';
import type { Call } from '../diagnostics/reporter.js';
import { shapeOf } from '../formats/extent.js';
import { FULL_SCALE } from '../formats/full-scale.js';
import { FORMATS, type FormatInfo } from '../formats/table.js';
import { ArrayHandle, readArray } from '../memory/array.js';
import { TextureHandle, type TextureContext } from '../textures/texture-object.js';
import { readFlag, readStruct } from '../validation/arguments.js';
import { boxFilter, halve, type LevelSource, type RowAddress, type Size } from './box-filter.js';
import { PIECE_LENGTH, RowCodec } from './row-codec.js';

/** The options of `generateMipmaps` and `premultiplyAlpha`. */
export interface MipmapOptions {
  /** Treats unsigned 8-bit texels as sRGB, as `texDesc.sRGB` does, and works on their colours in linear light. */
  sRGB?: Flag;
}

/** Finds the rows of one level in device memory, counting from the first row of a layer. */
function rowsOf(array: ArrayHandle, level: number, layer: number): RowAddress {
  const { offset, pitch, slicePitch, rows } = array.layouts[level];
  const start = array.allocation.address + offset;
  return (row) => start + (layer + Math.floor(row / rows)) * slicePitch + (row % rows) * pitch;
}

/**
 * Fills the levels of one layer or face. Each is computed from the float64 values of the previous level, so that
 * rounding errors do not accumulate.
 */
function fillLevels(array: ArrayHandle, codec: RowCodec, layer: number, fullSize: Size): void {
  let source: LevelSource = { addressOf: rowsOf(array, 0, layer) };
  let size = fullSize;
  for (let level = 1; level < array.layouts.length; level++, size = halve(size)) {
    source = boxFilter(codec, source, size, rowsOf(array, level, layer));
  }
  // The last row of the last level depends on the last row of every other.
  if ('valuesOf' in source) source.valuesOf(size.height * size.depth - 1);
}

/** Multiplies the colours of one level by their alpha, of which `opaque` is the full value. */
function premultiplyLevel(array: ArrayHandle, codec: RowCodec, level: number, opaque: number): void {
  const { engine, channels } = codec;
  const { rows, slices, rowBytes } = array.layouts[level];
  const width = rowBytes / FORMATS[array.format].elementBytes;
  const addressOf = rowsOf(array, level, 0);
  const [values] = codec.buffers;
  for (let row = 0; row < rows * slices; row++) {
    for (let x = 0; x < width; x += PIECE_LENGTH / channels) {
      const count = Math.min(PIECE_LENGTH / channels, width - x);
      engine.kernels.clearSums(values, count * channels);
      codec.add(values, addressOf(row), x, count, 1);
      engine.kernels.premultiplyValues(values, count * channels, channels, opaque);
      codec.store(values, addressOf(row), x, count);
    }
  }
}

/** Reads an array or a texture over one, and whether its texels are sRGB. A texture's own setting is the default. */
function readTarget(context: TextureContext, call: Call, name: string, value: unknown, options: unknown) {
  const { sRGB } = readStruct(call, 'options', options, ['sRGB']);
  const parts = value instanceof TextureHandle ? context.textures.get(call, value).parts : undefined;
  const { mipmap, array }: { resType?: string; mipmap?: unknown; array?: unknown } = parts?.resource ?? {};
  const needsLevels = name === 'mipmap';
  if (parts && !mipmap && (needsLevels || !array)) {
    const expected = needsLevels
      ? 'a texture over a mipmapped array, as createTexture makes with { mipmapped: true }'
      : 'a texture over an array';
    call.fail(invalidArgument, { name: 'the texture', value, expected });
  }
  const given = mipmap ?? array ?? value;
  const kind = needsLevels ? 'mipmapped array' : given instanceof ArrayHandle ? given.kind : 'array';
  return {
    array: readArray<ArrayHandle['kind']>(context, call, name, given, kind),
    sRGB: readFlag(call, 'options.sRGB', sRGB ?? parts?.texDesc.sRGB) === 1,
  };
}

/** The functions that prepare texels for filtering, which CUDA leaves to the user. */
export function createMipmapApi(context: TextureContext) {
  return {
    /**
     * Fills every level after the first with a box filter: a texel is the mean over the area that it covers in the
     * level before, odd sizes included. Layers and cube faces are filtered separately. A texture stands for its array.
     */
    generateMipmaps(mipmap: MipmappedArray | TextureObject, options: MipmapOptions = {}): void {
      const call = context.call('generateMipmaps');
      const { array, sRGB } = readTarget(context, call, 'mipmap', mipmap, options);
      const format: FormatInfo = FORMATS[array.format];
      if (format.codec) call.fail(compressedMipmaps, array.format);
      call.reachDevice();

      const { rows, slices } = array.layouts[0];
      const depth = shapeOf(array.extent, array.flags) === '3D' ? slices : 1;
      const codec = new RowCodec(context.engine, format, sRGB);
      context.written(array.allocation);
      for (let layer = 0; layer < slices / depth; layer++) {
        fillLevels(array, codec, layer, { width: array.extent.width, height: rows, depth });
      }
    },

    /**
     * Multiplies every texel's colour by its alpha, the last of two or four channels, so that a transparent texel lends
     * no colour to a filtered fetch. Call it before `generateMipmaps`. A batch's option `unpremultiply` undoes it.
     */
    premultiplyAlpha(texels: CudaArray | MipmappedArray | TextureObject, options: MipmapOptions = {}): void {
      const call: Call = context.call('premultiplyAlpha');
      const { array, sRGB } = readTarget(context, call, 'array', texels, options);
      const format: FormatInfo = FORMATS[array.format];
      const opaque = { ...FULL_SCALE, f16: 1, f32: 1, packed: 3 }[format.component];
      if (format.codec || format.channels === 1 || !opaque) {
        const expected = 'uncompressed, with two or four channels of floats or of integers that can be normalized';
        call.fail(invalidArgument, { name: "the array's format", value: array.format, expected });
      }
      call.reachDevice();

      const codec = new RowCodec(context.engine, format, sRGB);
      context.written(array.allocation);
      array.layouts.forEach((_, level) => premultiplyLevel(array, codec, level, opaque));
    },
  };
}
