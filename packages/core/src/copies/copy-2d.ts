import type { Context } from '../device/context.js';
import { pitchBelowWidth, widthInTexels } from '../diagnostics/definitions/copies.js';
import type { Call } from '../diagnostics/reporter.js';
import { FORMATS } from '../formats/table.js';
import { readArray, type ArrayHandle } from '../memory/array.js';
import { readSize } from '../validation/arguments.js';
import { checkTexelArray } from '../validation/texel-array.js';
import { arrayRegion, pointerRegion, readDirection, type Box, type Region, type Side } from './region.js';
import { copyBox } from './transfer.js';

/** The source or destination of a 2D copy, before validation. */
export type CopySide = { pointer: unknown; pitch: unknown } | { array: unknown; x: unknown; y: unknown };

const SIDES = ['dst', 'src'] as const;

/**
 * Reads the size of a 2D copy. It returns `undefined` for an empty one, which CUDA lets succeed without checking
 * anything else.
 */
export function readRectangle(call: Call, width: unknown, height: unknown, widthName = 'width'): Box | undefined {
  const box = { rowBytes: readSize(call, widthName, width), rows: readSize(call, 'height', height), slices: 1 };
  return box.rowBytes && box.rows ? box : undefined;
}

/** Reads a pitch, and fails if the rows of the copy would overlap. */
export function readPitch(call: Call, name: string, value: unknown, { rowBytes, rows }: Box): number {
  const pitch = readSize(call, name, value);
  if (rows > 1 && pitch < rowBytes) call.fail(pitchBelowWidth, { name, value: pitch, needed: rowBytes });
  return pitch;
}

/** Warns if a byte count equals the number of texels in `rows` rows, which suggests that `sizeof` was forgotten. */
export function checkCountsBytes(call: Call, name: string, value: number, array: ArrayHandle, rows: number): void {
  const { elementBytes, blockSize } = FORMATS[array.format];
  if (elementBytes === 1 || blockSize > 1 || value !== array.extent.width * rows) return;
  call.report(widthInTexels, { name, value, needed: value * elementBytes });
}

/** Runs any 1D or 2D copy, making CUDA's checks in the order that CUDA makes them. */
export function copy2D(
  context: Context,
  call: Call,
  sides: Record<Side, CopySide>,
  box: Box | undefined,
  kind: unknown,
): void {
  if (!box) return;
  const pitches = SIDES.map((side) => {
    const given = sides[side];
    return 'pitch' in given ? readPitch(call, `${side[0]}pitch`, given.pitch, box) : 0;
  });
  const places = readDirection(
    call,
    kind,
    SIDES.filter((side) => 'array' in sides[side]),
  );
  const arrays = SIDES.map((side) => {
    const given = sides[side];
    return 'array' in given ? readArray(context, call, side, given.array) : undefined;
  });
  const [dst, src] = SIDES.map((name, index): Region => {
    const given = sides[name];
    if ('pitch' in given) {
      return pointerRegion(
        context,
        call,
        { name, pointer: given.pointer, place: places[name], pitch: pitches[index] },
        box,
      );
    }
    const at = { x: readSize(call, 'wOffset', given.x), y: readSize(call, 'hOffset', given.y), z: 0 };
    return arrayRegion(call, name, arrays[index]!, box, at);
  });

  const array = arrays[0] ?? arrays[1];
  const fromCorner = array && (arrays[0] ? dst : src).offset === array.layouts[0].offset;
  if (fromCorner && box.rows === array.layouts[0].rows) checkCountsBytes(call, 'width', box.rowBytes, array, 1);
  if (arrays[0] && 'pitch' in sides.src) checkTexelArray(call, 'src', sides.src.pointer, arrays[0].format);
  copyBox(context, call, dst, src, box);
}
