import { concat, type OwnBytes, section, swapBytes } from '../bytes/bytes.js';
import { checkExpansion, DEFLATE_MAX_RATIO, Inflater, isGzip } from '../bytes/inflate.js';
import { checkLimit, type Context } from '../options.js';
import { arrangeAxes, transpose } from '../texels/axes.js';
import { checkRaster, type FileTexture, toHostTexture } from '../texels/raster.js';
import { sizeOf } from '../texels/scalars.js';
import { pickFrame } from '../texels/series.js';
import { parseNiftiHeader } from './header.js';

/** The `length` bytes at each of the rising `starts` of a file that should be `total` bytes long, one after another. */
function gather(bytes: Uint8Array, starts: number[], length: number, total: number, context: Context): OwnBytes {
  const what = 'the voxel data';
  if (!isGzip(bytes)) return concat(starts.map((start) => section(bytes, start, length, what)));
  // Only the end of the stream has the checksum, so the frames that are left out take time too.
  checkLimit(context, total, 'inflating all its frames');
  checkExpansion(bytes.length, total, DEFLATE_MAX_RATIO, what);
  const inflater = new Inflater([bytes], what);
  const samples = new Uint8Array(starts.length * length);
  let position = 0;
  starts.forEach((start, index) => {
    inflater.skip(start - position);
    inflater.read(samples.subarray(index * length, (index + 1) * length));
    position = start + length;
  });
  inflater.skip(total - position);
  inflater.finishLoosely(context);
  return samples;
}

/** Reads one volume of a NIfTI-1 or NIfTI-2 file, gzipped or not, with its voxels in stored order. */
export function readNifti(bytes: Uint8Array, context: Context): FileTexture {
  const { type, channels, sizes, frames, components, littleEndian, dataOffset, ...described } = parseNiftiHeader(bytes);
  const shape = { type, channels: channels * components, ...arrangeAxes(sizes, context.layout) };
  const length = checkRaster(shape, context) / components;
  const frame = pickFrame(frames, context);
  const starts = Array.from({ length: components }, (_, index) => dataOffset + (index * frames + frame) * length);
  let samples = gather(bytes, starts, length, dataOffset + components * frames * length, context);
  const size = sizeOf(type);
  if (!littleEndian) swapBytes(samples, size);
  if (components > 1) samples = transpose(samples, size, [length / size, components], [1, 0]);
  if (described.rescale) {
    const { slope, intercept } = described.rescale;
    const message = `samples keep their stored values, which stand for value × ${slope} + ${intercept}`;
    context.warn('sample-range', message, 'apply that to the results of fetches, for example to get Hounsfield units');
  }
  return { ...toHostTexture(shape, [samples], context), ...described, ...(frames > 1 && { frames }) };
}
