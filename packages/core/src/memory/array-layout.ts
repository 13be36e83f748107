import { roundUp } from '../cuda/limits.js';
import { packedSize, type Extent, type PackedSize } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';

/** Levels start on a cache line. */
const LEVEL_ALIGNMENT = 64;

/** The position and pitches of one mip level within an allocation, in bytes. */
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
    const offset = roundUp(end, LEVEL_ALIGNMENT);
    const pitch = size.rowBytes;
    const slicePitch = pitch * size.rows;
    end = offset + slicePitch * size.slices;
    return { ...size, offset, pitch, slicePitch };
  });
  return { levels, bytes: end };
}
