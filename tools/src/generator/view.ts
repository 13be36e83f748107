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

/** A view of `resource`, whose own format is `stored`. */
export function drawView(random: Random, resource: Resource, stored: FormatName): DrawnView {
  const { elementBytes, component } = FORMATS[stored];
  const { width, height, depth } = resource.extent;
  const [name, format] = random.pick(
    (Object.entries(VIEW_FORMATS) as [ViewFormat, FormatName][]).filter(
      ([, seen]) =>
        FORMATS[seen]?.elementBytes === elementBytes && (!FORMATS[seen].codec || (component === 'u32' && height > 0)),
    ),
  );
  const { blockSize } = FORMATS[format];
  const layers = resource.flags & cudaArrayLayered ? depth / (resource.flags & cudaArrayCubemap ? 6 : 1) : 1;
  const [firstMipmapLevel, lastMipmapLevel] = drawRange(random, resource.numLevels);
  const [firstLayer, lastLayer] = drawRange(random, layers);
  const size = { width: width * blockSize, height: height * blockSize, depth };
  return { resViewDesc: { format: name, ...size, firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer }, format };
}
