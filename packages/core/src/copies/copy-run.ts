import type { Context } from '../device/context.js';
import type { Call } from '../diagnostics/reporter.js';
import { readArray, type ArrayHandle } from '../memory/array.js';
import { readSize } from '../validation/arguments.js';
import { checkTexelArray } from '../validation/texel-array.js';
import { checkCountsBytes } from './copy-2d.js';
import {
  arrayRegion,
  bytesOf,
  checkRoom,
  pointerRegion,
  readDirection,
  type Box,
  type Corner,
  type Region,
  type Side,
} from './region.js';
import { copyBox } from './transfer.js';

/** An array and a position in it, before validation. */
export interface ArrayPlace {
  array: unknown;
  x: unknown;
  y: unknown;
}

interface Piece {
  at: Corner;
  box: Box;
  /** How many bytes of the copy come before this piece. */
  skip: number;
}

/**
 * Splits a contiguous run of bytes into rectangles as CUDA does: the rest of the first row, the whole rows, and the
 * start of the last row.
 */
function splitRun(array: ArrayHandle, x: number, y: number, count: number): Piece[] {
  const { rowBytes } = array.layouts[0];
  const piece = (left: number, top: number, width: number, rows: number, skip: number): Piece => ({
    at: { x: left, y: top, z: 0 },
    box: { rowBytes: width, rows, slices: 1 },
    skip,
  });
  if (x > rowBytes || x + count <= rowBytes) return [piece(x, y, count, 1, 0)];
  const head = x && rowBytes - x;
  const top = x ? y + 1 : y;
  const rows = Math.floor((count - head) / rowBytes);
  const done = head + rows * rowBytes;
  const pieces = [
    piece(x, y, head, 1, 0),
    piece(0, top, rowBytes, rows, head),
    piece(0, top + rows, count - done, 1, done),
  ];
  return pieces.filter(({ box }) => box.rowBytes && box.rows);
}

/**
 * Copies a run of bytes between linear memory and the rows of an array, which is the side `arraySide`. As on a GPU,
 * the pieces before one that leaves the array are copied even though the call fails.
 */
export function copyRun(
  context: Context,
  call: Call,
  arraySide: Side,
  place: ArrayPlace,
  pointer: unknown,
  bytes: unknown,
  kind: unknown,
): void {
  const count = readSize(call, 'count', bytes);
  if (count === 0) return;
  const name = arraySide === 'dst' ? 'src' : 'dst';
  const places = readDirection(call, kind, [arraySide]);
  const array = readArray(context, call, arraySide, place.array);
  const [x, y] = [readSize(call, 'wOffset', place.x), readSize(call, 'hOffset', place.y)];
  const whole = { rowBytes: count, rows: 1, slices: 1 };
  const linear = pointerRegion(context, call, { name, pointer, place: places[name] }, whole);
  const pieces = splitRun(array, x, y, count);
  // A run that goes past the array gets CUDA's own error below. Any other run must fit the host buffer before a byte is
  // copied.
  if (pieces.every(({ at, box }) => at.y + box.rows <= array.layouts[0].rows)) bytesOf(context, call, linear, whole);
  if (x === 0 && y === 0) checkCountsBytes(call, 'count', count, array, array.layouts[0].rows);
  if (arraySide === 'dst') checkTexelArray(call, name, pointer, array.format);

  for (const { at, box, skip } of pieces) {
    const inArray = arrayRegion(call, arraySide, array, box, at);
    const inMemory: Region = { ...linear, offset: linear.offset + skip, pitch: box.rowBytes };
    if (arraySide === 'dst') copyBox(context, call, inArray, inMemory, box);
    else copyBox(context, call, inMemory, inArray, box);
  }
}

/** Copies a run of bytes between two arrays through a temporary buffer, because their rows may differ in length. */
export function copyRunBetweenArrays(
  context: Context,
  call: Call,
  places: Record<Side, ArrayPlace>,
  count: number,
  kind: unknown,
): void {
  if (count === 0) return;
  readDirection(call, kind, ['dst', 'src']);
  const { rowBytes, rows } = readArray(context, call, 'src', places.src.array).layouts[0];
  checkRoom(call, 'src', rowBytes * rows, count, 'bytes');
  const buffer = new Uint8Array(count);
  copyRun(context, call, 'src', places.src, buffer, count, 'cudaMemcpyDefault');
  copyRun(context, call, 'dst', places.dst, buffer, count, 'cudaMemcpyDefault');
}
