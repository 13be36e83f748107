import { shapeOf, type FetchName, type HostTexture } from '@subtexel/core';
import {
  facingForward,
  fitCanvas,
  largestStep,
  project,
  readMatrix,
  turnAndScale,
  turnedSize,
  type Homography,
} from '@subtexel/image/internal';
import { countOf, shortText } from '../numbers.js';
import { InputError, problemOf, UsageError, type Problem } from '../shell/errors.js';
import { choice, number, numbers, size, toggle, type FlagValues } from '../shell/flags.js';
import { plural } from '../shell/terminal.js';
import { fetchFor, isLayered, layersOf } from '../texture/host.js';
import { CONSTANT_FLAGS } from '../texture/sampler-flags.js';
import type { Setup } from '../texture/setup.js';
import { constantRow, depthRow, directionsThrough, FACES, matrixOf, normalize, rowsOf, type Row } from './geometry.js';

/** The flags that say which cell of the output shows which place of the source. */
export const GEOMETRY_FLAGS = {
  rotate: number('DEG', 'turn anticlockwise about the centre'),
  scale: number('S', 'grow about the centre', ['a number above 0', (scale) => scale > 0]),
  matrix: numbers(
    'A,B,…',
    "2x3, 3x3 (for a picture: perspective) or 3x4, by rows: from an output pixel's centre to the source",
    [6, 9, 12],
  ),
  size: size("the output's size, or WxHxD for a volume (default: the source's width and height)"),
  fit: toggle('choose the size that holds the whole result'),
  slice: number('K', "the slice of a volume, from 0 (default: through the volume's centre)"),
  face: choice(FACES, 'the face of a cubemap to look at (default +x)'),
  layer: CONSTANT_FLAGS.layer,
  level: CONSTANT_FLAGS.level,
};

type GeometryFlags = Partial<FlagValues<typeof GEOMETRY_FLAGS>> & { normalized?: boolean; desc?: string };

/** A warp as one call of `sampleGrid`. */
export interface WarpPlan {
  readonly setup: Setup;
  readonly fetch: FetchName;
  readonly size: readonly number[];
  readonly grid: { width: number; height: number; depth?: number; matrix: number[]; layer?: number; level?: number };
  /** For a flat picture, the same warp as a 3×3 matrix in texels. */
  readonly homography?: Homography;
  /** Part of the output lies beyond the horizon of a perspective, where a fetch would show a mirror image. */
  readonly crossesHorizon: boolean;
  /** What there is to say against doing it with single fetches. */
  readonly warnings: readonly Problem[];
}

/** As many cells as 16384 × 16384; more would not fit in memory as floats. */
const MAX_CELLS = 2 ** 28;

/** Refuses flags that contradict each other, whatever the file. */
export function checkGeometry(flags: GeometryFlags): void {
  const placesAll = (flags.matrix?.length ?? 0) > 6;
  const rival = (['rotate', 'scale', ...(placesAll ? (['slice', 'face'] as const) : [])] as const).find(
    (name) => flags[name] !== undefined,
  );
  if (flags.matrix && rival)
    throw new UsageError(`--matrix and --${rival} both place the picture`, 'give only one of them');
  if (flags.size?.length === 3 && (flags.slice !== undefined || (flags.matrix && flags.matrix.length !== 12))) {
    throw new UsageError(
      '--size has a depth, but --slice and a matrix of 6 or 9 numbers give a plane',
      'use --size WxH',
    );
  }
  if (flags.fit && flags.size) throw new UsageError('--fit and --size both set the size', 'give only one of them');
  if (flags.size) checkCells('--size', flags.size);
}

function checkCells(what: string, sides: readonly number[]): void {
  if (countOf(sides) <= MAX_CELLS) return;
  throw new UsageError(`${what} ${sides.join('x')} is too large: the limit is ${plural(MAX_CELLS, 'cell')}`);
}

function checkAgainstShape(host: HostTexture, flags: GeometryFlags, name: string): void {
  const shape = shapeOf(host.extent, host.flags);
  const needs = (flag: string, what: string) =>
    new InputError(
      `${name}: ${flag} needs ${what}, but this is a ${isLayered(host) ? 'layered ' : ''}${shape} texture`,
    );
  if (shape !== '3D' && flags.slice !== undefined) throw needs('--slice', 'a volume');
  if (shape !== '3D' && flags.size?.length === 3) throw needs('--size WxHxD', 'a volume');
  if (shape !== 'cubemap' && flags.face) throw needs('--face', 'a cubemap');
  if (!isLayered(host) && flags.layer !== undefined) throw needs('--layer', 'layers');
  const isSolid = shape === '3D' || shape === 'cubemap';
  if (!isSolid && flags.matrix?.length === 12) throw needs('a matrix of 12 numbers', 'a volume or a cubemap');
  if (isSolid && flags.fit && (flags.matrix?.length ?? 0) > 6)
    throw needs('--fit with a matrix of three rows', 'a picture');
  const counts = { slice: host.extent.depth, layer: layersOf(host), level: host.levels.length };
  for (const flag of ['slice', 'layer', 'level'] as const) {
    const value = flags[flag] ?? 0;
    if (value < 0 || value > Math.max(0, counts[flag] - 1)) {
      throw new InputError(
        `${name}: --${flag} is ${value}, but the file has ${plural(counts[flag], flag)}, counted from 0`,
      );
    }
  }
}

/** A 2×3 or 3×3 matrix that gives coordinates from 0 to 1 as one that gives texels. */
function inTexelUnits(matrix: readonly number[], { width, height }: HostTexture['extent']): number[] {
  return matrix.map((entry, i) => entry * [width, height, 1][Math.floor(i / 3)]);
}

/** The output's size, the matrix if one was given, and whether that gives the fetches' own coordinates already. */
function canvasOf({ extent }: HostTexture, flags: GeometryFlags, isVolume: boolean, isFinal: boolean) {
  const { matrix = [], rotate = 0, scale = 1 } = flags;
  if (flags.fit) {
    const fitted = flags.matrix && fitCanvas(readMatrix(isFinal ? inTexelUnits(matrix, extent) : matrix), extent);
    const { width, height } = fitted ?? turnedSize(extent, rotate, scale);
    checkCells('the size that --fit needs,', [width, height]);
    return { output: [width, height], matrix: fitted?.matrix.slice(0, matrix.length) ?? [], isFinal: false };
  }
  const output = flags.size ?? [
    extent.width,
    extent.height,
    ...(matrix.length === 12 && isVolume ? [extent.depth] : []),
  ];
  return { output, matrix, isFinal };
}

function warningsOf(homography: Homography, size: { width: number; height: number }, isFlat: boolean): Problem[] {
  try {
    readMatrix(homography);
  } catch (error) {
    return [{ ...problemOf(error), id: 'singular-matrix' }];
  }
  const step = largestStep(homography, size);
  if (!isFlat || step <= 2 + 1e-9) return [];
  const message = `the picture shrinks ${shortText(step, 3)} times, so the fetches skip texels and fine detail turns into patterns`;
  return [{ id: 'aliasing', message, help: 'pass --antialias to average them' }];
}

/** Turns the flags into the fetch and the matrix for a texture of any shape. */
export function planWarp(given: Setup, flags: GeometryFlags, name: string): WarpPlan {
  checkAgainstShape(given.host, flags, name);
  // A line of texels is warped as a picture one texel high.
  const host = { ...given.host, extent: { ...given.host.extent, height: given.host.extent.height || 1 } };
  const { extent } = host;
  const shape = shapeOf(extent, host.flags);
  const givesDirections = shape === 'cubemap' && (flags.matrix?.length ?? 0) > 6;
  const isTypedFinal = Boolean(flags.normalized || (flags.desc && given.texDesc.normalizedCoords) || givesDirections);
  const { output, matrix, isFinal } = canvasOf(host, flags, shape === '3D', isTypedFinal);
  const [width, height, depth] = output;
  const turned = turnAndScale(extent, { width, height }, flags.rotate ?? 0, flags.scale ?? 1);

  const isPerspective = shape === '2D' && matrix.length === 9;
  const planar =
    matrix.length === 0 ? turned : [...(isFinal ? inTexelUnits(matrix, extent) : matrix), 0, 0, 1].slice(0, 9);
  const homography = isPerspective ? facingForward(readMatrix(planar), extent, { width, height }) : planar;
  const isBeyond = (u: number) => [0.5, height - 0.5].some((v) => project(homography, u, v).w <= 0);

  // Wrap and mirror act only on normalised coordinates, and here it is the command that makes the coordinates.
  const repeats = !flags.desc && given.texDesc.addressMode?.some((mode) => /Wrap|Mirror/.test(mode));
  const normalizedCoords = Boolean(repeats || given.texDesc.normalizedCoords || host.levels.length > 1);
  const source = [extent.width, extent.height, isPerspective ? 1 : extent.depth];
  const inUnits = (rows: Row[]) => (normalizedCoords || shape === 'cubemap' ? normalize(rows, source) : rows);
  const z =
    flags.slice === undefined ? depthRow(extent.depth, depth, flags.scale ?? 1) : constantRow(flags.slice + 0.5);

  const typed = rowsOf(matrix);
  let rows = [
    ...(isFinal ? typed : inUnits(typed)),
    ...inUnits([...rowsOf(turned.slice(0, 6)), z]).slice(typed.length),
  ];
  if (shape === 'cubemap' && !givesDirections) rows = directionsThrough(flags.face ?? '+x', rows);
  if (shape === '2D' && !isPerspective) rows = rows.slice(0, 2);

  const grid = {
    width,
    height,
    matrix: matrixOf(rows, depth !== undefined),
    ...(depth !== undefined && { depth }),
    ...(isLayered(host) && { layer: flags.layer ?? 0 }),
    ...(flags.level !== undefined && { level: flags.level }),
  };
  const texDesc = flags.desc ? given.texDesc : { ...given.texDesc, normalizedCoords };
  const isFlat = shape === '2D' && !isLayered(host);
  return {
    setup: { ...given, host, texDesc },
    fetch: fetchFor(host, Object.keys(grid)),
    size: output,
    grid,
    homography: isFlat ? homography : undefined,
    crossesHorizon: isPerspective && [0.5, width - 0.5].some(isBeyond),
    warnings: shape === '2D' ? warningsOf(homography, grid, isFlat) : [],
  };
}
