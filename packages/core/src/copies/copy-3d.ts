import type { MemcpyKind } from '../cuda/enums.js';
import type { CudaArray, PitchedPointer } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import {
  ambiguousCopySide,
  emptyCopy,
  pitchBelowWidth,
  unlikeElements,
  widthInBytes,
  wrongMemorySide,
} from '../diagnostics/definitions/copies.js';
import type { Call } from '../diagnostics/reporter.js';
import { packedSize, type Extent } from '../formats/extent.js';
import { FORMATS } from '../formats/table.js';
import { readArray } from '../memory/array.js';
import { isNull, readExtent, readSize, readSizes, readStruct } from '../validation/arguments.js';
import { checkTexelArray } from '../validation/texel-array.js';
import { arrayRegion, pointerRegion, readDirection, type Corner, type Side } from './region.js';
import { copyBox } from './transfer.js';

/** CUDA's `cudaPos`: the offset at which a 3D copy starts. An omitted field is 0. */
export type Position = Partial<Corner>;

/**
 * CUDA's `cudaMemcpy3DParms`. Each side is either an array or a pitched pointer. If either side is an array,
 * `extent.width` and both x positions count texels; otherwise they count bytes.
 */
export interface Memcpy3DParms {
  srcArray?: CudaArray | null;
  srcPtr?: PitchedPointer;
  srcPos?: Position;
  dstArray?: CudaArray | null;
  dstPtr?: PitchedPointer;
  dstPos?: Position;
  extent: Extent;
  kind: MemcpyKind;
}

const FIELDS = ['srcArray', 'srcPtr', 'srcPos', 'dstArray', 'dstPtr', 'dstPos', 'extent', 'kind'] as const;
const BYTES = { elementBytes: 1, blockSize: 1 };

/** Reads a `cudaPitchedPtr`. Copies ignore its `xsize`. */
export function readPitchedPointer(call: Call, name: string, value: unknown) {
  const { ptr, pitch = 0, ysize = 0 } = readStruct(call, name, value, ['ptr', 'pitch', 'xsize', 'ysize']);
  return {
    name,
    pointer: ptr,
    pitch: readSize(call, `${name}.pitch`, pitch),
    ysize: readSize(call, `${name}.ysize`, ysize),
  };
}

/** Fails if the rows or slices of a box would overlap in pitched memory. */
export function checkPitches(
  call: Call,
  { name, pitch, ysize }: ReturnType<typeof readPitchedPointer>,
  extent: Extent,
): void {
  const { width, height, depth } = extent;
  if (height * depth > 1 && width > pitch)
    call.fail(pitchBelowWidth, { name: `${name}.pitch`, value: pitch, needed: width });
  if (depth > 1 && height > ysize) call.fail(pitchBelowWidth, { name: `${name}.ysize`, value: ysize, needed: height });
}

/**
 * Returns whether there is anything to copy. A width with a zero height or depth is reported: CUDA copies nothing and
 * returns success.
 */
export function checkNotEmpty(call: Call, { width, height, depth }: Extent): boolean {
  if (width && !(height && depth)) call.report(emptyCopy, height ? 'depth' : 'height');
  return width * height * depth > 0;
}

/** Runs `cudaMemcpy3D`, making CUDA's checks in the order that CUDA makes them. */
export function copy3D(context: Context, call: Call, value: unknown): void {
  const parms = readStruct(call, 'parms', value, FIELDS);
  const extent = readExtent(call, parms.extent ?? {});
  if (!checkNotEmpty(call, extent)) return;
  const places = readDirection(call, parms.kind ?? 0);

  const readSide = (side: Side) => {
    const pitched = readPitchedPointer(call, `${side}Ptr`, parms[`${side}Ptr`] ?? {});
    const given = parms[`${side}Array`];
    if (isNull(given) === isNull(pitched.pointer)) call.fail(ambiguousCopySide, { side, both: !isNull(given) });
    const array = isNull(given) ? undefined : readArray(context, call, `${side}Array`, given);
    return {
      side,
      array,
      pitched,
      position: readSizes(call, `${side}Pos`, parms[`${side}Pos`] ?? {}, ['x', 'y', 'z']),
    };
  };
  const sides = [readSide('src'), readSide('dst')];
  const [srcBytes, dstBytes] = sides.map(({ array }) => array && FORMATS[array.format].elementBytes);
  if (srcBytes && dstBytes && srcBytes !== dstBytes) call.fail(unlikeElements, { src: srcBytes, dst: dstBytes });

  const format = (sides[0].array ?? sides[1].array)?.format;
  const { elementBytes, blockSize } = format ? FORMATS[format] : BYTES;
  const box = packedSize(format ?? 'uchar1', extent);
  // CUDA compares the pitch with the width in texels, before it converts the width to bytes.
  for (const { array, pitched } of sides) if (!array) checkPitches(call, pitched, { ...extent, height: box.rows });
  if (sides[0].array && places.src === 'host') call.fail(wrongMemorySide, { name: 'srcArray', onDevice: true });
  for (const { array } of sides) {
    const texels = array?.extent.width ?? Infinity;
    if (extent.width > texels && extent.width === array?.layouts[0].rowBytes)
      call.fail(widthInBytes, { width: extent.width, texels });
  }

  const [src, dst] = sides.map(({ side, array, pitched, position: { x, y, z } }) => {
    const at = { x: Math.floor(x / blockSize) * elementBytes, y: Math.floor(y / blockSize), z };
    return array
      ? arrayRegion(call, `${side}Array`, array, box, at)
      : pointerRegion(context, call, { ...pitched, place: places[side] }, box, at);
  });
  if (format) checkTexelArray(call, 'srcPtr.ptr', sides[0].pitched.pointer, format);
  copyBox(context, call, dst, src, box);
}
