import type { Context } from '../device/context.js';
import { invalidCopyKind } from '../diagnostics/definitions/copies.js';
import type { Call } from '../diagnostics/reporter.js';
import { readSymbol } from '../memory/symbols.js';
import { readSize } from '../validation/arguments.js';
import { copy2D, readRectangle } from './copy-2d.js';
import { checkRoom, readDirection, type Side } from './region.js';

/** Copies into or out of a variable, which is the side `symbolSide`. The checks are in the order that CUDA makes them. */
export function copySymbol(
  context: Context,
  call: Call,
  symbolSide: Side,
  { symbol, pointer, count, offset = 0, kind }: Record<'symbol' | 'pointer' | 'count' | 'offset' | 'kind', unknown>,
): void {
  const box = readRectangle(call, count, 1, 'count');
  if (!box) return;
  const variable = readSymbol(context, call, symbol);
  const start = readSize(call, 'offset', offset);
  checkRoom(call, variable.name, variable.bytes, start + box.rowBytes, 'bytes');
  if (readDirection(call, kind)[symbolSide] === 'host') call.fail(invalidCopyKind, { kind, array: 'symbol' });
  const inside = { pointer: variable.pointer.add(start), pitch: 0 };
  const outside = { pointer, pitch: 0 };
  copy2D(
    context,
    call,
    symbolSide === 'dst' ? { dst: inside, src: outside } : { dst: outside, src: inside },
    box,
    kind,
  );
}
