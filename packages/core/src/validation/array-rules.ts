import { DEVICE_LIMITS } from '../cuda/limits.js';
import { compressedSurface, invalidArrayShape, sizePastLimit, type Excess } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import {
  cudaArrayCubemap,
  cudaArrayLayered,
  cudaArraySurfaceLoadStore,
  cudaArrayTextureGather,
  levelExtent,
  maxLevels,
  shapeOf,
  type Extent,
} from '../formats/extent.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import { readExtent, readSize } from './arguments.js';
import { checkFormat, readChannelDesc } from './read-format.js';

/** The format, flags and level sizes of an array that has passed CUDA's checks. */
export interface ArrayPlan {
  readonly format: FormatName;
  readonly flags: number;
  /** The extent of each mip level. */
  readonly extents: readonly Extent[];
}

const KNOWN_FLAGS = cudaArrayLayered | cudaArraySurfaceLoadStore | cudaArrayCubemap | cudaArrayTextureGather;

type LimitName = Extract<keyof typeof DEVICE_LIMITS, `max${'Texture' | 'Surface'}${string}`>;

function brokenShapeRule({ width, height, depth }: Extent, flags: number): string | undefined {
  const layered = flags & cudaArrayLayered;
  if (width === 0) return 'width cannot be 0';
  if (depth && !height && !layered) return 'only a layered array has a depth without a height';
  if (layered && !depth) return 'a layered array needs at least one layer in depth';
  if (!(flags & cudaArrayCubemap)) return undefined;
  if (width !== height) return "a cubemap's faces are square";
  if (layered) return depth % 6 ? "a layered cubemap's depth is a multiple of 6" : undefined;
  return depth === 6 ? undefined : "a cubemap's depth is 6";
}

function brokenUseRule(format: FormatName, { height, depth }: Extent, flags: number): string | undefined {
  const { family } = FORMATS[format];
  if (flags > KNOWN_FLAGS) return 'the only flags are 1 (layered), 2 (surface), 4 (cubemap) and 8 (gather)';
  if (family === 'planar') return 'no array can hold NV12';
  if (flags & cudaArrayTextureGather && (!height || depth)) return 'only a plain 2D array can have the gather flag';
  return family === 'compressed' && !height ? 'a compressed array needs a height' : undefined;
}

/** Returns the names of the device limits that apply to an array. */
function limitsOf(extent: Extent, flags: number, mipmapped: boolean): LimitName[] {
  const shape = shapeOf(extent, flags);
  const layered = flags & cudaArrayLayered;
  const suffix = `${shape === 'cubemap' ? 'Cubemap' : shape}${layered ? 'Layered' : ''}`;
  const names = [`maxTexture${suffix}`];
  if (flags & cudaArraySurfaceLoadStore) names.push(`maxSurface${suffix}`);
  else if (shape === '3D' && extent.depth > DEVICE_LIMITS.maxTexture3D[2]) names[0] = 'maxTexture3DAlt';
  if (mipmapped && !extent.depth) names.unshift(`maxTexture${shape}Mipmap`);
  if (flags & cudaArrayTextureGather) names.unshift('maxTexture2DGather');
  return names as LimitName[];
}

/** Finds the first size of an extent that exceeds a device limit. */
export function findExcess(extent: Extent, flags: number, mipmapped: boolean): Excess | undefined {
  for (const source of limitsOf(extent, flags, mipmapped)) {
    // A limit lists only the axes that its shape has. A cubemap's limit omits the height, which equals the width.
    const axes: (keyof Extent)[] = /(1D|Cubemap)Layered/.test(source)
      ? ['width', 'depth']
      : ['width', 'height', 'depth'];
    for (const [index, limit] of [DEVICE_LIMITS[source]].flat().entries()) {
      const name = axes[index];
      if (extent[name] > limit) return { name, value: extent[name], limit, source };
    }
  }
  return undefined;
}

/**
 * Makes CUDA's checks for allocating an array, in the order that CUDA makes them. `numLevels` is given only for a
 * mipmapped array.
 */
export function planArray(
  call: Call,
  given: { desc: unknown; extent: unknown; flags: unknown; numLevels?: number },
): ArrayPlan {
  const desc = readChannelDesc(call, given.desc);
  const extent = readExtent(call, given.extent);
  const flags = readSize(call, 'flags', given.flags ?? 0);
  const refuse = (rule: string | undefined) => rule && call.fail(invalidArrayShape, { extent, flags, rule });

  refuse(brokenShapeRule(extent, flags));
  const format = checkFormat(call, desc);
  if (FORMATS[format].codec && flags & cudaArraySurfaceLoadStore) {
    call.fail(compressedSurface, { format, flags: flags & ~cudaArraySurfaceLoadStore });
  }
  refuse(brokenUseRule(format, extent, flags));
  const excess = findExcess(extent, flags, given.numLevels !== undefined);
  if (excess) call.fail(sizePastLimit, excess);

  const length = Math.min(given.numLevels || 1, maxLevels(extent, flags));
  return { format, flags, extents: Array.from({ length }, (_, level) => levelExtent(extent, level, flags)) };
}
