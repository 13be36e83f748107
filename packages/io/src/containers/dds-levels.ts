import { type Extent, levelExtent, maxLevels, shapeOf } from '@subtexel/core';
import { type OwnBytes, section } from '../bytes/bytes.js';
import type { Context } from '../options.js';
import { describeExtent } from '../texels/raster.js';
import type { Encoding } from './encoding.js';
import { checkMipChain } from './mip-chain.js';

/** What a DDS header declares of its texel data. */
export interface DdsData {
  encoding: Encoding;
  extent: Extent;
  flags: number;
  levels: number;
  /** Bytes from one row of level 0 to the next, or 0 if the header does not say. */
  pitch: number;
}

/** One mip level of one layer or face, as the file holds it. */
interface Surface {
  rows: number;
  rowBytes: number;
  pitch: number;
}

/** No side of 32 bits halves more often than this. */
const MAX_LEVELS = 32;
const ALIGNMENTS = [4, 8, 16, 32, 64, 128, 256];

const roundUp = (size: number, alignment: number) => Math.ceil(size / alignment) * alignment;
const bytesOf = (chain: Surface[]) => chain.reduce((sum, { rows, pitch }) => sum + rows * pitch, 0);

/**
 * The ways that a mip chain may lie in the file. Rows should be packed, but some writers pad them to the header's
 * pitch, and others give a padded pitch for packed rows, so only the file's length can tell.
 */
function candidateChains({ encoding, extent, flags, levels, pitch }: DdsData): Surface[][] {
  const { blockSize, storedBytes } = encoding;
  const packed = Array.from({ length: Math.min(levels, MAX_LEVELS) }, (_, level) => {
    const { width, height, depth } = levelExtent(extent, Math.min(level, maxLevels(extent, flags) - 1), flags);
    const rowBytes = Math.ceil(width / blockSize) * storedBytes;
    const rows = Math.ceil((height || 1) / blockSize) * (shapeOf(extent, flags) === '3D' ? depth : 1);
    return { rows, rowBytes, pitch: rowBytes };
  });
  const [top, ...rest] = packed;
  if (blockSize > 1 || pitch < top.rowBytes) return [packed];
  const aligned = ALIGNMENTS.filter((alignment) => roundUp(top.rowBytes, alignment) === pitch).map((alignment) =>
    packed.map((surface) => ({ ...surface, pitch: roundUp(surface.rowBytes, alignment) })),
  );
  return [packed, ...aligned, [{ ...top, pitch }, ...rest]];
}

/** The mip chain that fills `length` bytes. A header may declare levels that its writer never made. */
function chainOfLength(declared: DdsData, length: number): Surface[] {
  const candidates = candidateChains(declared);
  const [packed] = candidates;
  const shorter = packed.map((_, level) => packed.slice(0, level));
  return [...candidates, ...shorter].find((chain) => chain.length > 0 && bytesOf(chain) === length) ?? packed;
}

/** The levels in a DDS file's data. It has a whole mip chain for each layer or face in turn; a texture has the reverse. */
export function ddsLevels(data: Uint8Array, declared: DdsData, context: Context): OwnBytes[] {
  const { encoding, extent, flags } = declared;
  const chains = shapeOf(extent, flags) === '3D' ? 1 : extent.depth || 1;
  const chain = chainOfLength(declared, data.length / chains);
  const count = Math.min(chain.length, maxLevels(extent, flags));
  const sizes = checkMipChain(encoding, extent, flags, count, context);
  const used = (chains - 1) * bytesOf(chain) + bytesOf(chain.slice(0, count));
  section(data, 0, used, 'the texel data');
  if (count < declared.levels) {
    const why = count < maxLevels(extent, flags) ? 'the file holds' : `${describeExtent(extent)} texels can have`;
    const message = `it declares ${declared.levels} mip levels, but ${why} only ${count}, which were read`;
    context.warn('ignored-data', message, 'save it again with the right count, or make the rest with generateMipmaps');
  } else if (used < data.length) {
    const help = 'if the picture looks sheared, its rows are padded: save it again with texconv';
    context.warn('ignored-data', `${data.length - used} bytes after the last level were not read`, help);
  }
  return sizes.map((size, level) => {
    const texels = new Uint8Array(size);
    const { rows, rowBytes, pitch } = chain[level];
    // Packed rows move as one.
    const [runs, runBytes] = pitch === rowBytes ? [1, rows * rowBytes] : [rows, rowBytes];
    const [first, stride] = [bytesOf(chain.slice(0, level)), bytesOf(chain)];
    for (let run = 0; run < chains * runs; run++) {
      const start = first + Math.floor(run / runs) * stride + (run % runs) * pitch;
      texels.set(data.subarray(start, start + runBytes), run * runBytes);
    }
    return texels;
  });
}
