import { EncodeFlags } from '../../src/image-codes';
import { BatchState } from '../layout/batch-state';
import { narrowToBytes } from '../simd/texels/convert';
import { colorLanes, linearToSrgb, unpremultiply } from './color';

/** Applies `EncodeFlags` in place to the floats of the batch that has just run. */
export function encodeResults(batch: BatchState, results: usize, fetches: i32, channels: i32, flags: i32): void {
  const bytes: usize = 4 * fetches * channels;
  for (let p = results; p < results + bytes; p += 16) {
    let values = v128.load(p);
    if (flags & EncodeFlags.Unpremultiply) values = unpremultiply(values, channels, f32x4.splat(1));
    if (flags & EncodeFlags.Srgb) values = v128.bitselect(linearToSrgb(values), values, colorLanes(channels));
    v128.store(p, values);
  }
  if (flags & EncodeFlags.Bytes) narrowToBytes(batch, results, results, bytes);
}
