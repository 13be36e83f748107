import { concat, type OwnBytes } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';
import { checkLimit, type Context } from '../options.js';
import { arrangeAxes, sliceAxis, transpose } from '../texels/axes.js';
import { checkRaster, type FileTexture, toHostTexture } from '../texels/raster.js';
import { sizeOf } from '../texels/scalars.js';
import { pickFrame } from '../texels/series.js';
import { axesOf, gridSpacing } from './axes.js';
import { dataFilesOf } from './data-files.js';
import { decodePart } from './encodings.js';
import { integersOf, parseNrrdHeader, requiredField, scalarTypeOf } from './header.js';

const MAX_AXES = 16;

/** Reads a NRRD array, with its data attached or in files that `resolve` finds. */
export function readNrrd(bytes: Uint8Array, context: Context): FileTexture {
  const header = parseNrrdHeader(bytes);
  const type = scalarTypeOf(header);
  const sizes = integersOf('sizes', requiredField(header, 'sizes'), 1);
  const [dimension] = integersOf('dimension', requiredField(header, 'dimension'), 1);
  if (sizes.length !== dimension || dimension > MAX_AXES) {
    throw corrupt(`its dimension is ${dimension}, and it lists ${sizes.length} sizes`);
  }
  const { channelAxis, frameAxis, gridAxes } = axesOf(header, sizes, context);
  const grid = arrangeAxes(
    gridAxes.map((axis) => sizes[axis]),
    context.layout,
  );
  const shape = { type, channels: sizes[channelAxis] ?? 1, ...grid };
  const frames = sizes[frameAxis] ?? 1;
  const length = frames * checkRaster(shape, context);
  checkLimit(context, length, `its ${frames} frames`);
  const frame = pickFrame(frames, context);

  const files = dataFilesOf(header, context);
  const values = length / sizeOf(type);
  if (values % files.count) throw corrupt(`its ${values} values do not divide among ${files.count} data files`);
  const parts: OwnBytes[] = [];
  for (let index = 0; index < files.count; index++) {
    const { bytes: stored, what } = files.load(index);
    parts.push(decodePart(stored, header, { type, length: length / files.count, what }, context));
  }
  let samples = parts.length === 1 ? parts[0] : concat(parts);
  const size = sizeOf(type);
  if (frames > 1) samples = sliceAxis(samples, size, sizes, frameAxis, frame);
  if (channelAxis > 0) {
    const frameSizes = sizes.map((side, axis) => (axis === frameAxis ? 1 : side));
    samples = transpose(samples, size, frameSizes, [channelAxis, ...gridAxes]);
  }
  return {
    ...toHostTexture(shape, [samples], context),
    ...gridSpacing(header, gridAxes),
    ...(frames > 1 && { frames }),
  };
}
