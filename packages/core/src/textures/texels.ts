import type { Context } from '../device/context.js';
import { texturePastAllocation } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import type { SourceLevel, TextureSource } from '../engine/source.js';
import { formatInfo } from '../formats/channel-desc.js';
import { cudaArrayLayered, cudaArrayTextureGather, levelExtent, shapeOf, type Extent } from '../formats/extent.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import type { LevelLayout } from '../memory/array-layout.js';
import type { ArrayHandle } from '../memory/array.js';
import type { Allocation } from '../memory/heap.js';
import type { Pointer } from '../memory/pointer.js';
import { rowBytesOf, type MemoryPlan } from '../validation/memory-rules.js';
import { sampledExtent, type ArrayWindow } from '../validation/view-rules.js';
import { DecodedCopy } from './decoded-copy.js';

/** The shape of a texture, and the addresses and pitches of its levels. */
export type Geometry = Omit<TextureSource, 'texel' | 'settings'>;

/** What a texture object or a bound reference reads. */
export interface Texels {
  /** The format that is sampled. Under a view, it can differ from the array's. */
  readonly format: FormatName;
  /** The format of the array, if there is one. */
  readonly storedFormat?: FormatName;
  /** The memory that the user gave; `undefined` if that is host memory. */
  readonly allocation: Allocation | undefined;
  /** The geometry, or `undefined` if there are no texels to read. */
  readonly geometry: Geometry | undefined;
  /** For an array, the layouts of the levels that are sampled. */
  readonly layouts?: readonly LevelLayout[];
  /** For a compressed format, the decoded copy that `geometry` points into. */
  readonly decoded?: DecodedCopy;
}

/**
 * Describes the texels in a window of an array. For a compressed format it allocates a decoded copy, which the caller
 * must free.
 */
export function arrayTexels(context: Context, call: Call, array: ArrayHandle, window: ArrayWindow): Texels {
  const { allocation, flags } = array;
  const { format, firstLevel, layers } = window;
  const shape = shapeOf(array.extent, flags);
  const faces = shape === 'cubemap' ? 6 : 1;
  const extent = sampledExtent(array.plan, format);
  const sizeOf = ({ width, height, depth }: Extent) => ({
    width,
    height: height || 1,
    depth: shape === '3D' ? depth : 1,
  });
  const layouts = array.layouts.slice(firstLevel, firstLevel + window.levels);
  const stored = layouts.map(({ offset, pitch, slicePitch }, index): SourceLevel => {
    const address = allocation.address + offset + window.firstSlice * slicePitch;
    return { address, ...sizeOf(levelExtent(extent, firstLevel + index, flags)), pitch, slicePitch };
  });
  const { codec } = formatInfo(format);
  const blocks = {
    format,
    allocation,
    levels: stored,
    layouts,
    slices: layers * faces,
    viewed: format !== array.format,
  };
  const decoded = codec && new DecodedCopy(context, call, { ...blocks, codec });
  const geometry = {
    shape,
    layers,
    mipmapped: array.kind === 'mipmapped array',
    layered: (flags & cudaArrayLayered) !== 0,
    fineCoordinates: (flags & cudaArrayTextureGather) !== 0,
    levels: decoded?.levels ?? stored,
    array: { ...sizeOf(extent), levels: array.numLevels, firstLevel },
  };
  return { format, storedFormat: array.format, allocation, geometry, layouts, decoded };
}

/**
 * Describes the texels of linear or pitched memory. A texture that runs past its allocation is reported, and cut short
 * to fit.
 */
export function memoryTexels(call: Call, pointer: Pointer, plan: MemoryPlan, firstIndex = 0): Texels {
  const { shape, format, pitch } = plan;
  const { address, allocation, bytes: available } = pointer;
  let { width, height } = plan;
  const rowBytes = rowBytesOf(plan);
  const needed = height && (height - 1) * pitch + rowBytes;
  if (needed > available) {
    call.report(texturePastAllocation, { needed, available });
    if (shape === 'linear') width = Math.floor(available / FORMATS[format].elementBytes);
    else height = rowBytes > available ? 0 : 1 + Math.floor((available - rowBytes) / pitch);
  }
  if (shape === '2D' && !(width && height)) return { format, allocation, geometry: undefined };
  const level = { address, width, height, depth: 1, pitch, slicePitch: pitch * height };
  return {
    format,
    allocation,
    geometry: { shape, layers: 1, mipmapped: false, levels: [level], ...(firstIndex && { firstIndex }) },
  };
}
