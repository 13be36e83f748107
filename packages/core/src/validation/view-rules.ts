import type { ResourceViewDesc } from '../cuda/descriptors.js';
import { VIEW_FORMATS, type ViewFormat } from '../cuda/enums.js';
import {
  invalidView,
  viewLacksBlocks,
  viewPastArray,
  viewPastLimit,
  viewIgnored,
} from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import { cudaArrayCubemap, cudaArrayLayered, levelExtent, packedSize, type Extent } from '../formats/extent.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import { findEnum, readEnum, readSizes, readStruct } from './arguments.js';
import { findExcess, type ArrayPlan } from './array-rules.js';
import type { MemoryPlan } from './memory-rules.js';

/** A view descriptor with every field present. */
export type FullViewDesc = Required<ResourceViewDesc>;

/** The format, levels and layers of an array that a texture samples. One layer of a cubemap is a whole cube. */
export interface ArrayWindow {
  readonly format: FormatName;
  readonly firstLevel: number;
  readonly levels: number;
  readonly firstSlice: number;
  readonly layers: number;
}

const SIZES = ['width', 'height', 'depth', 'firstMipmapLevel', 'lastMipmapLevel', 'firstLayer', 'lastLayer'] as const;
const VIEW_NAMES = Object.keys(VIEW_FORMATS) as ViewFormat[];

/** Reads a `cudaResourceViewDesc`. `checkView` checks it against its array. */
export function readViewDesc(call: Call, value: unknown): FullViewDesc {
  const { format, reserved: _, ...sizes } = readStruct(call, 'resViewDesc', value, ['format', ...SIZES, 'reserved']);
  return {
    format: readEnum(call, 'resViewDesc.format', format, VIEW_NAMES),
    ...readSizes(call, 'resViewDesc', sizes, SIZES),
  };
}

/** Returns the window of a texture that has no view, which covers the whole array. */
export function wholeArray({ format, flags, extents }: ArrayPlan): ArrayWindow {
  const layers = flags & cudaArrayLayered ? extents[0].depth / (flags & cudaArrayCubemap ? 6 : 1) : 1;
  return { format, firstLevel: 0, levels: extents.length, firstSlice: 0, layers };
}

/**
 * Returns the extent of an array when it is sampled as `format`. Under a compressed view, each element is a 4×4 block.
 */
export function sampledExtent({ format: stored, extents: [extent] }: ArrayPlan, format: FormatName): Extent {
  const scale = FORMATS[format].blockSize / FORMATS[stored].blockSize;
  return { width: extent.width * scale, height: extent.height * scale, depth: extent.depth };
}

/**
 * Warns if a compressed view has a level that needs more blocks than the array's level has. Each level of the view
 * halves a count of texels, while each level of the array halves a count of blocks, so odd sizes round differently. A
 * GPU then also misplaces all later levels, even in a view that starts after that level.
 */
function checkBlocksExist(call: Call, plan: ArrayPlan, { format, firstLevel, levels }: ArrayWindow): void {
  const extent = sampledExtent(plan, format);
  const level = plan.extents.findIndex((stored, index) => {
    const wanted = packedSize(format, levelExtent(extent, index, plan.flags));
    return index < firstLevel + levels && wanted.bytes > packedSize(plan.format, stored).bytes;
  });
  if (level >= 0) call.report(viewLacksBlocks, level);
}

function checkViewFormat(call: Call, view: FullViewDesc, stored: FormatName): FormatName {
  const refuse = (problem: string): never => call.fail(invalidView, { problem, corrected: null });
  const format = VIEW_FORMATS[view.format] ?? refuse('has no format');
  const [given, needed] = [FORMATS[format], FORMATS[stored]];
  if (needed.codec) refuse(`is over a ${stored} array, but a compressed array takes no view`);
  if (given.elementBytes !== needed.elementBytes) {
    refuse(
      `has elements of ${given.elementBytes} bytes (${format}), but the array's have ${needed.elementBytes} (${stored})`,
    );
  }
  if (given.codec && needed.component !== 'u32')
    refuse(`is compressed, but the array is ${stored}, not 32-bit unsigned`);
  return format;
}

/**
 * Clamps a view's ranges of levels and layers to the array. On a layered cubemap, the GPU takes `firstLayer` in faces
 * but the length of the range in cubes.
 */
function cutToArray(call: Call, view: FullViewDesc, plan: ArrayPlan): Omit<ArrayWindow, 'format'> {
  const whole = wholeArray(plan);
  const faces = plan.flags & cudaArrayCubemap ? 6 : 1;
  const limit = (name: 'firstMipmapLevel' | 'firstLayer' | 'lastLayer', last: number, corrected: ResourceViewDesc) => {
    if (view[name] > last)
      call.report(viewPastArray, { name, value: view[name], last, corrected: { ...view, ...corrected } });
    return Math.min(view[name], last);
  };
  const [lastLevel, lastSlice] = [whole.levels - 1, (whole.layers - 1) * faces];
  const firstLevel = limit('firstMipmapLevel', lastLevel, { firstMipmapLevel: lastLevel });
  const firstSlice = limit('firstLayer', lastSlice, { firstLayer: lastSlice, lastLayer: lastSlice });
  const lastLayer = limit('lastLayer', lastSlice + faces - 1, { lastLayer: lastSlice + faces - 1 });
  const layers = Math.min(lastLayer - firstSlice, Math.floor((lastSlice - firstSlice) / faces)) + 1;
  // A GPU clamps `lastMipmapLevel` itself, so a value past the end is not a mistake.
  return { firstLevel, levels: Math.min(view.lastMipmapLevel, lastLevel) - firstLevel + 1, firstSlice, layers };
}

/** Makes CUDA's checks for a view of an array, and returns the part of the array that the view exposes. */
export function checkView(call: Call, view: FullViewDesc, plan: ArrayPlan, mipmapped: boolean): ArrayWindow {
  const refuse = (problem: string, patch: ResourceViewDesc): never =>
    call.fail(invalidView, { problem, corrected: { ...view, ...patch } });
  const format = checkViewFormat(call, view, plan.format);
  const extent = sampledExtent(plan, format);
  for (const axis of ['width', 'height', 'depth'] as const) {
    if (view[axis] !== extent[axis]) refuse(`has ${axis} ${view[axis]}, but the array needs ${extent[axis]}`, extent);
  }

  const ranges = [
    { first: 'firstMipmapLevel', last: 'lastMipmapLevel', allowed: mipmapped, what: 'mipmapped' },
    { first: 'firstLayer', last: 'lastLayer', allowed: plan.flags & cudaArrayLayered, what: 'layered' },
  ] as const;
  for (const { first, last, allowed, what } of ranges) {
    if (view[first] > view[last])
      refuse(`has ${first} ${view[first]} above ${last} ${view[last]}`, { [last]: view[first] });
    if (view[last] && !allowed)
      refuse(`has ${last} ${view[last]}, but the array is not ${what}`, { [first]: 0, [last]: 0 });
  }
  const excess = findExcess(extent, plan.flags, mipmapped);
  if (excess) call.report(viewPastLimit, excess);
  const window = { ...cutToArray(call, view, plan), format };
  checkBlocksExist(call, plan, window);
  return window;
}

/** Warns of a view on linear or pitched memory that asks for anything but the memory as it is. CUDA never reads it. */
export function warnOfIgnoredView(call: Call, value: unknown, { format, width, height }: MemoryPlan): void {
  if (typeof value !== 'object' || value === null) return;
  const { format: name, width: viewWidth, height: viewHeight, ...rest } = value as ResourceViewDesc;
  const viewFormat = VIEW_FORMATS[findEnum(name, VIEW_NAMES) ?? 'cudaResViewFormatNone'] ?? format;
  const resized = (viewWidth || width) !== width || (viewHeight || height) !== height;
  const ranged = rest.lastMipmapLevel || rest.lastLayer;
  if (viewFormat !== format || resized || ranged) call.report(viewIgnored, format);
}
