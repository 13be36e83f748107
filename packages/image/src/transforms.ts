// The public functions that move pixels.
import { fetchPixels, fitsTexture } from './engine/fetches.js';
import { resizePixels, warpPixels } from './engine/resample.js';
import { Task } from './engine/task.js';
import { ImageError, mustBe } from './errors.js';
import { facingForward, fitCanvas, readMatrix, turnAndScale, turnedSize, type Placement } from './geometry.js';
import { readOptions, readRunOptions, readSampling, readSwitch, SAMPLING_OPTIONS } from './input/options.js';
import { checkLimits, kindOf, readPicture, readSide, type Picture, type Size } from './input/picture.js';
import type {
  ImageResult,
  ImageSource,
  Matrix,
  PixelMap,
  ResizeOptions,
  RotateOptions,
  SamplingOptions,
  WarpOptions,
} from './types.js';

const SIZED_OPTIONS = ['width', 'height', ...SAMPLING_OPTIONS] as const;

function readSize(given: { width?: unknown; height?: unknown }, usual: Partial<Size>): Size {
  const { width = usual.width, height = usual.height } = given;
  return checkLimits('a result', { width: readSide('width', width), height: readSide('height', height) });
}

/** Checks the shared options, and runs a job on the path that they call for. */
function render<Result>(picture: Picture, placement: Placement, options: object, isResize = false): Promise<Result> {
  const sampling = readSampling(options, picture, isResize ? 'clamp' : 'background');
  const compute = sampling.isLikeGpu && fitsTexture(picture) ? fetchPixels : isResize ? resizePixels : warpPixels;
  const run = readRunOptions(options, picture, placement);
  return Task.run(picture, run, (task) => compute(task, picture, placement, sampling)) as Promise<Result>;
}

/**
 * Scales a picture to a width, a height or both.
 *
 * @example
 * ```ts
 * const small = await resize(imageData, { width: 320 });
 * ```
 */
export async function resize<Source extends ImageSource>(
  image: Source,
  options: ResizeOptions,
): Promise<ImageResult<Source>> {
  const picture = readPicture(image);
  const given = readOptions(options, SIZED_OPTIONS);
  if (given.width === undefined && given.height === undefined)
    throw new ImageError('bad-size', 'resize needs a width, a height or both', 'write resize(image, { width: 320 })');
  const follow = (side: keyof Size, other: keyof Size) =>
    given[other] === undefined
      ? undefined
      : Math.max(1, Math.round((picture[side] * readSide(other, given[other])) / picture[other]));
  const size = readSize(given, { height: follow('height', 'width'), width: follow('width', 'height') });
  const matrix = [picture.width / size.width, 0, 0, 0, picture.height / size.height, 0, 0, 0, 1];
  return render(picture, { ...size, matrix }, given, true);
}

/** Turns a picture anticlockwise about its centre, on a canvas that holds all of it. */
export async function rotate<Source extends ImageSource>(
  image: Source,
  degrees: number,
  options?: RotateOptions,
): Promise<ImageResult<Source>> {
  const picture = readPicture(image);
  if (!Number.isFinite(degrees)) throw mustBe('bad-option', 'the angle', degrees, 'a finite number of degrees');
  const given = readOptions(options, SIZED_OPTIONS);
  const size = readSize(given, turnedSize(picture, degrees));
  return render(picture, { ...size, matrix: turnAndScale(picture, size, degrees) }, given);
}

/**
 * Warps a picture by an affine or perspective matrix. The matrix takes the centre of a result pixel, (i + ½, j + ½, 1),
 * to the position in the source that it shows.
 *
 * @example
 * ```ts
 * const sheared = await warp(image, [1, 0.3, 0, 0, 1, 0], { fit: true });
 * ```
 */
export async function warp<Source extends ImageSource>(
  image: Source,
  matrix: Matrix,
  options?: WarpOptions,
): Promise<ImageResult<Source>> {
  const picture = readPicture(image);
  const given = readOptions(options, [...SIZED_OPTIONS, 'fit']);
  const fits = readSwitch('fit', given.fit ?? false);
  if (fits && (given.width ?? given.height) !== undefined)
    throw new ImageError('bad-option', 'fit and a width or height both set the size', 'give only one of them');
  const canvas = fits ? fitCanvas(readMatrix(matrix), picture) : { ...picture, matrix: readMatrix(matrix) };
  const size = readSize(given, canvas);
  return render(picture, { ...size, matrix: facingForward(canvas.matrix, picture, size) }, given);
}

function readPositions(name: string, value: unknown, { width, height }: Size): ArrayLike<number> {
  const kind = kindOf(value);
  if (!Array.isArray(value) && (!kind || /^(Big|DataView)/.test(kind)))
    throw mustBe('bad-map', `the map's ${name}`, value, 'an array of numbers');
  const values = value as ArrayLike<number>;
  if (values.length !== width * height)
    throw new ImageError(
      'bad-map',
      `the map's ${name} has ${values.length} values, but ${width}×${height} pixels need ${width * height}`,
    );
  const at = Array.isArray(value) ? value.findIndex((each) => typeof each !== 'number') : -1;
  if (at >= 0) throw mustBe('bad-map', `the map's ${name}[${at}]`, values[at], 'a number');
  return values;
}

/** Builds a picture from a source position for each of its pixels. A position that is NaN gives the background. */
export async function remap<Source extends ImageSource>(
  image: Source,
  map: PixelMap,
  options?: SamplingOptions,
): Promise<ImageResult<Source>> {
  const picture = readPicture(image);
  if (typeof map !== 'object' || map === null || !('x' in map))
    throw mustBe('bad-map', 'the map', map, '{ x, y, width, height }');
  const misplaced = SAMPLING_OPTIONS.find((name) => name in map && !Array.isArray(map));
  if (misplaced)
    throw new ImageError('bad-map', `the map has the option '${misplaced}'`, 'give options as the third argument');
  const size = readSize(map, {});
  const placement = { ...size, x: readPositions('x', map.x, size), y: readPositions('y', map.y, size) };
  return render(picture, placement, readOptions(options, SAMPLING_OPTIONS));
}
