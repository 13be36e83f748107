import { shapeOf, type FetchName, type HostTexture } from '@subtexel/core';
import { countOf } from '../numbers.js';
import { InputError, UsageError } from '../shell/errors.js';
import { choice, number, numbers, size, type FlagValues } from '../shell/flags.js';
import { plural } from '../shell/terminal.js';
import { fetchFor, isLayered, layersOf } from '../texture/host.js';
import { CONSTANT_FLAGS } from '../texture/sampler-flags.js';
import type { Setup } from '../texture/setup.js';
import { constantRow, directionsThrough, FACES, matrixOf, normalize, rowsOf, turnAndScale } from './geometry.js';

/** The flags that say which cell of the output shows which place of the source. */
export const GEOMETRY_FLAGS = {
  rotate: number('DEG', 'turn anticlockwise about the centre'),
  scale: number('S', 'grow about the centre', ['a number above 0', (scale) => scale > 0]),
  matrix: numbers('A,B,…', "2x3, 3x3 or 3x4, by rows: from an output pixel's centre to the source", [6, 9, 12]),
  size: size("the output's size, or WxHxD for a volume (default: the source's width and height)"),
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
  if (flags.size && countOf(flags.size) > MAX_CELLS) {
    throw new UsageError(`--size ${flags.size.join('x')} is too large: the limit is ${plural(MAX_CELLS, 'cell')}`);
  }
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
  if (shape !== '3D' && shape !== 'cubemap' && (flags.matrix?.length ?? 0) > 6) {
    throw needs('a matrix of three rows', 'a volume or a cubemap');
  }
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

/** Turns the flags into the fetch and the matrix for a texture of any shape. */
export function planWarp(given: Setup, flags: GeometryFlags, name: string): WarpPlan {
  checkAgainstShape(given.host, flags, name);
  // A line of texels is warped as a picture one texel high.
  const host = { ...given.host, extent: { ...given.host.extent, height: given.host.extent.height || 1 } };
  const shape = shapeOf(host.extent, host.flags);
  const source = [host.extent.width, host.extent.height, host.extent.depth];
  const output = flags.size ?? source.slice(0, flags.matrix?.length === 12 && shape === '3D' ? 3 : 2);

  // Wrap and mirror act only on normalised coordinates, and here it is the command that makes the coordinates.
  const repeats = !flags.desc && given.texDesc.addressMode?.some((mode) => /Wrap|Mirror/.test(mode));
  const normalizedCoords = Boolean(repeats || given.texDesc.normalizedCoords || host.levels.length > 1);
  const inTexels = turnAndScale(source, output, flags.rotate ?? 0, flags.scale ?? 1);
  if (flags.slice !== undefined) inTexels[2] = constantRow(flags.slice + 0.5);
  const inUnits = (rows: typeof inTexels) => (normalizedCoords || shape === 'cubemap' ? normalize(rows, source) : rows);

  const typed = rowsOf(flags.matrix ?? []);
  const isFinal =
    flags.normalized || (flags.desc && given.texDesc.normalizedCoords) || (shape === 'cubemap' && typed.length === 3);
  let rows = [...(isFinal ? typed : inUnits(typed)), ...inUnits(inTexels).slice(typed.length)];
  if (shape === 'cubemap' && typed.length < 3) rows = directionsThrough(flags.face ?? '+x', rows);
  if (shape === '2D') rows = rows.slice(0, 2);

  const [width, height, depth] = output;
  const grid = {
    width,
    height,
    matrix: matrixOf(rows, depth !== undefined),
    ...(depth !== undefined && { depth }),
    ...(isLayered(host) && { layer: flags.layer ?? 0 }),
    ...(flags.level !== undefined && { level: flags.level }),
  };
  const texDesc = flags.desc ? given.texDesc : { ...given.texDesc, normalizedCoords };
  return { setup: { ...given, host, texDesc }, fetch: fetchFor(host, Object.keys(grid)), size: output, grid };
}
