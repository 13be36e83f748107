// Matrices that take a position in the result to one in the source. Pixel centres lie at i + ½, and y points down.
import { ImageError, mustBe } from './errors.js';
import { kindOf, type Size } from './input/picture.js';
import type { PixelMap } from './types.js';

/** A 3×3 matrix, by rows. An affine one ends in 0 0 1. */
export type Homography = readonly number[];

/** Where each pixel of a result comes from. */
export type Placement = (Size & { readonly matrix: Homography }) | PixelMap;

/** `Math.cos(Math.PI / 2)` is not 0, and a quarter turn must move pixels exactly. */
function cosAndSin(degrees: number): [number, number] {
  const radians = ((degrees % 360) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return degrees % 90 === 0 ? [Math.round(cos), Math.round(sin)] : [cos, sin];
}

/**
 * The matrix for a picture that turns anticlockwise and grows about its centre. It maps the result to the source, and y
 * points down; the two reversals cancel to the textbook matrix.
 */
export function turnAndScale(source: Size, result: Size, degrees: number, scale = 1): Homography {
  const [cos, sin] = cosAndSin(degrees).map((factor) => factor / scale);
  const row = (a: number, b: number, side: number) => [
    a,
    b,
    side / 2 - a * (result.width / 2) - b * (result.height / 2),
  ];
  return [...row(cos, -sin, source.width), ...row(sin, cos, source.height), 0, 0, 1];
}

/** The pixels that a length needs. Rounding error must not add one. */
const pixelsFor = (length: number) => Math.max(1, Math.ceil(length - 1e-6));

/** The smallest canvas that holds a picture after `turnAndScale`. */
export function turnedSize({ width, height }: Size, degrees: number, scale = 1): Size {
  const [cos, sin] = cosAndSin(degrees).map((factor) => Math.abs(factor) * scale);
  return { width: pixelsFor(width * cos + height * sin), height: pixelsFor(width * sin + height * cos) };
}

/** The inverse of a matrix, or `undefined` if it is singular within rounding error. */
function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography | undefined {
  const terms = [a * e * i, -a * f * h, b * f * g, -b * d * i, c * d * h, -c * e * g];
  const determinant = terms.reduce((sum, term) => sum + term);
  if (!(Math.abs(determinant) > 1e-12 * Math.max(...terms.map(Math.abs)))) return undefined;
  const adjugate = [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ];
  return adjugate.flat().map((entry) => entry / determinant);
}

/** Where a matrix takes a point, and the divisor there. */
export function project([a, b, c, d, e, f, g, h, i]: Homography, u: number, v: number) {
  const w = g * u + h * v + i;
  return { x: (a * u + b * v + c) / w, y: (d * u + e * v + f) / w, w };
}

function cornersOf(matrix: Homography, { width, height }: Size) {
  return [0, 1, 2, 3].map((corner) => project(matrix, (corner & 1) * width, (corner >> 1) * height));
}

/** The sign of the divisor over a whole picture, or 0 if the horizon crosses it. */
function sideOf(matrix: Homography, size: Size): number {
  return Math.trunc(cornersOf(matrix, size).reduce((sum, { w }) => sum + Math.sign(w), 0) / 4);
}

/** Reads 6 or 9 numbers, flat or in rows of three, and refuses a singular matrix. */
export function readMatrix(value: unknown): Homography {
  const listOf = (each: unknown) => (Array.isArray(each) || kindOf(each) ? (each as ArrayLike<unknown>) : undefined);
  const list = listOf(value) ?? [];
  const given = list.length <= 9 ? Array.from(list) : [];
  const entries = given.every((row) => listOf(row)?.length === 3)
    ? given.flatMap((row) => Array.from(listOf(row)!))
    : given;
  if (entries.length !== 6 && entries.length !== 9)
    throw mustBe('bad-matrix', 'the matrix', value, '6 numbers (affine) or 9 (perspective), row by row');
  const at = entries.findIndex((entry) => !Number.isFinite(entry));
  if (at >= 0) throw mustBe('bad-matrix', `matrix[${at}]`, entries[at], 'a finite number');
  const matrix = [...entries, 0, 0, 1].slice(0, 9) as number[];
  if (invert(matrix)) return matrix;
  throw new ImageError(
    'bad-matrix',
    'the matrix is singular: every pixel of the result would come from one line or point of the source',
    'give it row by row, as in [1, 0, 0, 0, 1, 0], which changes nothing',
  );
}

/**
 * A matrix and its negative are the same map, but only pixels with a positive divisor are drawn: the others lie beyond
 * the horizon. This picks the sign that shows the whole result, or else the whole source, or else keeps the one given.
 */
export function facingForward(matrix: Homography, source: Size, result: Size): Homography {
  const side = sideOf(matrix, result) || sideOf(invert(matrix) ?? matrix, source);
  return side < 0 ? matrix.map((entry) => -entry) : matrix;
}

/** The smallest canvas that holds the whole warped source, and the matrix moved onto it. */
export function fitCanvas(matrix: Homography, source: Size): Size & { matrix: Homography } {
  const inverse = invert(matrix);
  if (!inverse || sideOf(inverse, source) === 0)
    throw new ImageError(
      'bad-matrix',
      'no canvas holds the result: part of the picture goes to infinity',
      'give a size instead',
    );
  const corners = cornersOf(inverse, source);
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const [low, high] = [Math.min, Math.max].map((pick) => pick(...corners.map((corner) => corner[axis])));
    const pixels = pixelsFor(high - low);
    return [(low + high - pixels) / 2, pixels];
  });
  const moved = matrix.map((entry, i) => (i % 3 === 2 ? entry + matrix[i - 2] * left + matrix[i - 1] * top : entry));
  return { width, height, matrix: moved };
}

/** The most source pixels that one step across or down the result covers, among the result's corners. */
export function largestStep(matrix: Homography, result: Size): number {
  const [a, b, , d, e, , g, h] = matrix;
  const steps = cornersOf(matrix, result).flatMap(({ x, y, w }) => [
    Math.hypot(a - g * x, d - g * y) / Math.abs(w),
    Math.hypot(b - h * x, e - h * y) / Math.abs(w),
  ]);
  return Math.max(...steps.filter((step) => !Number.isNaN(step)));
}
