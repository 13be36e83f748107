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

/** `Math.cos(Math.PI / 2)` is not 0, and a quarter turn must move texels exactly. */
function cosAndSin(degrees: number): [number, number] {
  const radians = ((degrees % 360) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return degrees % 90 === 0 ? [Math.round(cos), Math.round(sin)] : [cos, sin];
}

/**
 * The source's x, y and z, in texels, for a picture that turns anticlockwise and grows about its centre.
 * This maps the output to the source, and y points down; the two reversals cancel to the textbook matrix.
 */
export function turnAndScale(
  source: readonly number[],
  output: readonly number[],
  degrees: number,
  scale: number,
): Row[] {
  const [cos, sin] = cosAndSin(degrees);
  const factors = [
    [cos, -sin, 0],
    [sin, cos, 0],
    [0, 0, output.length > 2 ? 1 : 0],
  ];
  return factors.map((row, axis) => {
    const [a, b, c] = row.map((factor) => factor / scale);
    const [u, v, w = 0] = output.map((length) => length / 2);
    return [a, b, c, source[axis] / 2 - a * u - b * v - c * w];
  });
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
