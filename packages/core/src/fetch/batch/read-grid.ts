// Reads and checks the arguments of `sampleGrid`, and turns them into the grid and constants of a job.
import { Column } from '@subtexel/kernels';
import { invalidArgument } from '../../diagnostics/definitions/arguments.js';
import { batchOutOfBounds } from '../../diagnostics/definitions/fetches.js';
import type { Call } from '../../diagnostics/reporter.js';
import type { GridRow, JobGrid } from '../../engine/job.js';
import { readNumber, readSize, readStruct } from '../../validation/arguments.js';
import type { Signature } from '../signature.js';
import { readNumbers, valueOf, type BatchInput } from './read-columns.js';

/** The shapes of matrix, as rows and columns, for a fetch with 1, 2 or 3 coordinates. A flat list takes the first that fits. */
const SHAPES = [
  [
    [1, 2],
    [1, 3],
    [1, 4],
    [2, 3],
  ],
  [
    [2, 3],
    [2, 4],
    [3, 3],
    [3, 4],
  ],
  [
    [3, 3],
    [3, 4],
    [4, 4],
    [4, 3],
  ],
];

/**
 * Reads the matrix, and pads each row to four numbers. One row more than the fetch has coordinates makes it projective,
 * except that a 1D fetch ignores the second row.
 */
function readMatrix(call: Call, value: unknown, axes: number): Pick<JobGrid, 'rows' | 'divisor'> {
  const projective = ['', ', or 3×3 for a perspective', ', or 4×4 for a perspective'][axes - 1];
  const expected = `${axes}×3 or ${axes}×4 numbers, row by row${projective}`;
  const refuse = () => call.fail(invalidArgument, { name: 'matrix', value, expected });
  const isNested = Array.isArray(value) && typeof value[0] === 'object';
  const parts = (isNested ? value : [value]).map((part) => [...(readNumbers(call, 'matrix', part) ?? refuse())]);
  const numbers = parts.flat();
  const fits = ([height, width]: number[]) =>
    height * width === numbers.length && (!isNested || parts.every(({ length }) => length === width));
  const [height, width] = SHAPES[axes - 1].find(fits) ?? refuse();
  const at = numbers.findIndex((number) => !Number.isFinite(number));
  if (at >= 0) call.fail(invalidArgument, { name: `matrix[${at}]`, value: numbers[at], expected: 'a finite number' });

  const rows = Array.from({ length: height }, (_, index): GridRow => {
    const row = numbers.slice(index * width, (index + 1) * width);
    return [row[0], width > 2 ? row[1] : 0, width > 3 ? row[2] : 0, row[width - 1]];
  });
  const [divisor] = rows.splice(axes);
  if (!divisor || axes === 1 || divisor.every((factor, i) => factor === Number(i === 3))) return { rows };
  if (divisor.every((factor) => factor === 0))
    call.fail(invalidArgument, {
      name: 'matrix',
      value,
      expected: 'a matrix whose last row, the divisor, is not all 0',
    });
  return { rows, divisor };
}

/** The WebAssembly code counts a grid's cells along each axis in an int32. */
const MAX_GRID_SIDE = 2 ** 31 - 1;

/** Reads the grid and the constant arguments of `sampleGrid`. With `count`, only that many cells are sampled. */
export function readGrid(call: Call, signature: Signature, args: unknown, count?: number): BatchInput {
  const { axes, parameters } = signature;
  if (signature.family === 'linear') {
    call.fail(invalidArgument, {
      name: 'fetchName',
      value: signature.name,
      expected: 'a fetch that takes coordinates',
    });
  }
  const struct = readStruct(call, 'grid', args, ['width', 'height', 'depth', 'matrix', ...signature.args.slice(axes)]);
  // A depth of 0 is CUDA's way to say that there is no third axis.
  const sides = {
    width: struct.width,
    height: struct.height ?? 1,
    depth: struct.depth === 0 ? 1 : (struct.depth ?? 1),
  };
  const [width, height, depth] = Object.entries(sides).map(([name, value]) => {
    const side = readSize(call, name, value);
    return side <= MAX_GRID_SIDE ? side : call.fail(invalidArgument, { name, value, expected: 'below 2^31' });
  });
  const cells = width * height * depth;
  if (count !== undefined && count > cells)
    call.fail(batchOutOfBounds, { name: 'the grid', length: cells, needed: count });
  const { rows, divisor } = readMatrix(call, struct.matrix, axes);

  // Gradients that are left out are the matrix's own. Those of an affine matrix are its first two columns.
  const derives = signature.args.includes('dPdx') && struct.dPdx === undefined && struct.dPdy === undefined;
  const columns = parameters.slice(axes).flatMap((parameter) => {
    const { column, isInteger, name } = parameter;
    if (!derives || column < Column.DxX)
      return { column, isInteger, constant: readNumber(call, name, valueOf(call, struct, parameter)) };
    const constant = column < Column.DyX ? rows[column - Column.DxX][0] : rows[column - Column.DyX][1];
    return divisor ? [] : { column, isInteger, constant };
  });
  return { count: count ?? cells, columns, grid: { width, height, rows, divisor, derivesGradients: derives } };
}
