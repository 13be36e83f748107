import type { HostTexture } from '@subtexel/core';
import { concat, type OwnBytes } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';
import type { Context, Layout } from '../options.js';
import { arrangeAxes, MAX_CHANNELS, transpose } from '../texels/axes.js';
import { checkRaster, toHostTexture } from '../texels/raster.js';
import { sizeOf } from '../texels/scalars.js';
import { dataFilesOf } from './data-files.js';
import { decodePart } from './encodings.js';
import { integersOf, type NrrdHeader, parseNrrdHeader, requiredField, scalarTypeOf } from './header.js';

const MAX_AXES = 16;
/** The kinds of axis that are not the components of one value. */
const GRID_KINDS = new Set(['domain', 'space', 'time', '???', 'none', 'stub']);

/** The index of the axis that holds channels, or -1. */
function channelAxisOf({ fields }: NrrdHeader, sizes: number[], layout: Layout | undefined): number {
  const short = (axis: number) => sizes.length > 1 && sizes[axis] <= MAX_CHANNELS;
  if (layout && layout !== 'image' && sizes.length <= 3) return -1;
  const kinds = fields.get('kinds')?.toLowerCase().split(/\s+/);
  const directions = fields.get('spacedirections')?.match(/none|\([^()]*\)/g);
  const declared = sizes.findIndex((_, axis) => {
    return short(axis) && (kinds ? !GRID_KINDS.has(kinds[axis] ?? 'none') : directions?.[axis] === 'none');
  });
  if (declared >= 0) return declared;
  const axesOver = sizes.length > (layout === 'image' ? 2 : 3);
  return axesOver ? ([0, sizes.length - 1].find(short) ?? -1) : -1;
}

/** Reads a NRRD array, with its data attached or in files that `resolve` finds. Spacing and origin are not used. */
export function readNrrd(bytes: Uint8Array, context: Context): HostTexture {
  const header = parseNrrdHeader(bytes);
  const type = scalarTypeOf(header);
  const sizes = integersOf('sizes', requiredField(header, 'sizes'), 1);
  const [dimension] = integersOf('dimension', requiredField(header, 'dimension'), 1);
  if (sizes.length !== dimension || dimension > MAX_AXES) {
    throw corrupt(`its dimension is ${dimension}, and it lists ${sizes.length} sizes`);
  }
  const channelAxis = channelAxisOf(header, sizes, context.layout);
  const gridAxes = [...sizes.keys()].filter((axis) => axis !== channelAxis);
  const grid = arrangeAxes(
    gridAxes.map((axis) => sizes[axis]),
    context.layout,
  );
  const shape = { type, channels: sizes[channelAxis] ?? 1, ...grid };
  const length = checkRaster(shape, context);

  const files = dataFilesOf(header, context);
  const values = length / sizeOf(type);
  if (values % files.count) throw corrupt(`its ${values} values do not divide among ${files.count} data files`);
  const parts: OwnBytes[] = [];
  for (let index = 0; index < files.count; index++) {
    const { bytes: stored, what } = files.load(index);
    parts.push(decodePart(stored, header, { type, length: length / files.count, what }, context));
  }
  let samples = parts.length === 1 ? parts[0] : concat(parts);
  if (channelAxis > 0) samples = transpose(samples, sizeOf(type), sizes, [channelAxis, ...gridAxes]);
  return toHostTexture(shape, [samples], context);
}
