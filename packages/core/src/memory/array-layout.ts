import { roundUp } from '../device-properties.js';
import { packedSize, type Extent, type PackedSize } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';

const CACHE_LINE = 64;

/** Rows or slices a large power of two apart compete for the same few cache sets, so such a step gains some lines. */
function stagger(bytes: number, period: number, lines: number): number {
  return bytes % period === 0 ? bytes + lines * CACHE_LINE : bytes;
}

/** Where one level's rows lie in an allocation. */
export interface LevelLayout extends PackedSize {
  readonly offset: number;
  readonly pitch: number;
  readonly slicePitch: number;
}

/** Lays levels out one after another, and says how many bytes they take. */
export function layOutLevels(format: FormatName, extents: readonly Extent[]): { levels: LevelLayout[]; bytes: number } {
  let end = 0;
  const levels = extents.map((extent) => {
    const size = packedSize(format, extent);
    const offset = roundUp(end, CACHE_LINE);
    const pitch = size.rows > 1 ? stagger(size.rowBytes, 2048, 1) : size.rowBytes;
    const slicePitch = size.slices > 1 ? stagger(pitch * size.rows, 16384, 3) : pitch * size.rows;
    end = offset + slicePitch * size.slices;
    return { ...size, offset, pitch, slicePitch };
  });
  return { levels, bytes: end };
}
