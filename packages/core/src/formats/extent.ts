import { FORMATS, type FormatName } from './table.js';

/** The array flags of an ordinary array: none. */
export const cudaArrayDefault = 0;
/** The array flag for a layered array, whose `depth` is its number of layers. */
export const cudaArrayLayered = 1;
/** The array flag for an array that surfaces will read and write. */
export const cudaArraySurfaceLoadStore = 2;
/** The array flag for a cubemap, whose `depth` is 6 faces for each cube. */
export const cudaArrayCubemap = 4;
/** The array flag for a 2D array that `tex2Dgather` will read. */
export const cudaArrayTextureGather = 8;

/**
 * CUDA's `cudaExtent`. For an array it counts texels, an unused axis is 0, and `depth` also counts layers and cube
 * faces.
 */
export interface Extent {
  width: number;
  height: number;
  depth: number;
}

/** The shape of an array, or of one layer if it is layered. */
export type ArrayShape = '1D' | '2D' | '3D' | 'cubemap';

/** Returns the shape of an array with this extent and these array flags. */
export function shapeOf({ height, depth }: Partial<Extent>, flags = 0): ArrayShape {
  if (flags & cudaArrayCubemap) return 'cubemap';
  if (depth && !(flags & cudaArrayLayered)) return '3D';
  return height ? '2D' : '1D';
}

/** Returns the extent of a mip level, given that of level 0. Unused axes stay 0, and layers and faces do not shrink. */
export function levelExtent(extent: Partial<Extent>, level: number, flags = 0): Extent {
  const { width = 0, height = 0, depth = 0 } = extent;
  const shrink = (size: number) => size && Math.max(1, Math.floor(size / 2 ** level));
  return {
    width: shrink(width),
    height: shrink(height),
    depth: shapeOf(extent, flags) === '3D' ? shrink(depth) : depth,
  };
}

/** Returns the number of levels in a full mip chain, down to a single texel. */
export function maxLevels(extent: Partial<Extent>, flags = 0): number {
  const { width = 0, height = 0, depth = 0 } = extent;
  return 32 - Math.clz32(Math.max(1, width, height, shapeOf(extent, flags) === '3D' ? depth : 0));
}

/** The size of tightly packed texels. A row of a compressed format is a row of 4×4 blocks. */
export interface PackedSize {
  readonly rowBytes: number;
  readonly rows: number;
  /** The number of slices of a volume, or of layers times faces. */
  readonly slices: number;
  readonly bytes: number;
}

/** Returns the size of one level's texels when they are tightly packed, as in a `HostTexture`. */
export function packedSize(format: FormatName, { width = 0, height = 0, depth = 0 }: Partial<Extent>): PackedSize {
  const { blockSize, elementBytes } = FORMATS[format];
  const rowBytes = Math.ceil(width / blockSize) * elementBytes;
  const rows = Math.ceil((height || 1) / blockSize);
  const slices = depth || 1;
  return { rowBytes, rows, slices, bytes: rowBytes * rows * slices };
}
