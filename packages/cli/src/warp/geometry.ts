/** An affine function of an output cell's centre: the factors of u, v and w, then the constant. */
export type Row = readonly number[];

/** The faces of a cubemap in CUDA's order, each with its direction for the face position (s, t), both −1…1. */
const FACE_DIRECTIONS = {
  '+x': ['+1', '-t', '-s'],
  '-x': ['-1', '-t', '+s'],
  '+y': ['+s', '+1', '+t'],
  '-y': ['+s', '-1', '-t'],
  '+z': ['+s', '-t', '+1'],
  '-z': ['-s', '-t', '-1'],
} as const;

/** A face of a cubemap. */
export type Face = keyof typeof FACE_DIRECTIONS;

/** The faces in CUDA's order. */
export const FACES = Object.keys(FACE_DIRECTIONS) as Face[];

/** The source's z for a volume that grows about its centre, or for the plane through it if the output has no depth. */
export function depthRow(sourceDepth: number, outputDepth: number | undefined, scale: number): Row {
  const factor = outputDepth ? 1 / scale : 0;
  return [0, 0, factor, sourceDepth / 2 - factor * ((outputDepth ?? 0) / 2)];
}

/** A coordinate that is the same for every cell. */
export function constantRow(value: number): Row {
  return [0, 0, 0, value];
}

/** The rows of a 2×3, 3×3 or 3×4 matrix. */
export function rowsOf(matrix: readonly number[]): Row[] {
  const width = matrix.length === 12 ? 4 : 3;
  return Array.from({ length: matrix.length / width }, (_, i) => {
    const row = matrix.slice(i * width, (i + 1) * width);
    return width === 4 ? row : row.toSpliced(2, 0, 0);
  });
}

/** Rows as `sampleGrid` takes them: with a column for w only if the output has a depth. */
export function matrixOf(rows: readonly Row[], hasDepth: boolean): number[] {
  return rows.flatMap((row) => (hasDepth ? row : row.toSpliced(2, 1)));
}

/** Rows in texels as rows from 0 to 1. */
export function normalize(rows: readonly Row[], source: readonly number[]): Row[] {
  return rows.map((row, axis) => row.map((factor) => factor / source[axis]));
}

/** The directions through a face, from rows of normalised x and y on it. Beyond 0…1 they look onto its neighbours. */
export function directionsThrough(face: Face, [x, y]: readonly Row[]): Row[] {
  const signed = (row: Row) => row.map((factor, i) => 2 * factor - (i === 3 ? 1 : 0));
  const terms: Record<string, Row> = { s: signed(x), t: signed(y), 1: constantRow(1) };
  return FACE_DIRECTIONS[face].map(([sign, term]) => terms[term].map((factor) => (sign === '-' ? -factor : factor)));
}
