import {
  cudaArrayCubemap,
  cudaArrayLayered,
  FORMATS,
  VIEW_FORMATS,
  type FormatName,
  type ResourceViewDesc,
  type ViewFormat,
} from '@subtexel/core';
import type { Random } from './random.js';
import type { Resource } from './resource.js';

/** A view, and the format that fetches see through it. */
export interface DrawnView {
  resViewDesc: ResourceViewDesc;
  format: FormatName;
}

function drawRange(random: Random, count: number): [first: number, last: number] {
  if (random.chance(0.3)) return [0, count - 1];
  const first = random.integer(0, count - 1);
  return [first, random.integer(first, count - 1)];
}

/** Whether a compressed view keeps within the size limits and finds its blocks on every level. If not, it reads garbage. */
function holdsBlocks({ extent: { width, height, depth }, numLevels }: Resource): boolean {
  if (4 * Math.max(width, height) > (depth ? 16384 : 32768)) return false;
  const levels = Array.from({ length: numLevels }, (_, level) => level);
  const fits = (size: number) => levels.every((level) => (4 * size) >> level <= 4 * (size >> level || 1));
  return height > 0 && fits(width) && fits(height);
}

/** A view of `resource`, whose own format is `stored`. */
export function drawView(random: Random, resource: Resource, stored: FormatName): DrawnView {
  const { elementBytes, component } = FORMATS[stored];
  const { width, height, depth } = resource.extent;
  const [name, format] = random.pick(
    (Object.entries(VIEW_FORMATS) as [ViewFormat, FormatName][]).filter(
      ([, seen]) =>
        FORMATS[seen]?.elementBytes === elementBytes &&
        (!FORMATS[seen].codec || (component === 'u32' && holdsBlocks(resource))),
    ),
  );
  const { blockSize } = FORMATS[format];
  const layers = resource.flags & cudaArrayLayered ? depth / (resource.flags & cudaArrayCubemap ? 6 : 1) : 1;
  const [firstMipmapLevel, lastLevel] = drawRange(random, resource.numLevels);
  const pastTheEnd = resource.resType === 'cudaResourceTypeMipmappedArray' && random.chance(0.1);
  const lastMipmapLevel = pastTheEnd ? resource.numLevels + random.integer(0, 20) : lastLevel;
  const [firstLayer, lastLayer] = drawRange(random, layers);
  const size = { width: width * blockSize, height: height * blockSize, depth };
  return { resViewDesc: { format: name, ...size, firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer }, format };
}
