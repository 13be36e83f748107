const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/**
 * Reads a number as C, Python, Fortran and spreadsheets print it. `Number` alone will not do: it reads an empty
 * text as 0 and `0x10` as 16, and knows neither `inf` nor `1.5f`.
 */
export function parseNumber(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  const plain = text.normalize('NFKC').trim().toLowerCase().replaceAll('\u2212', '-');
  if (/^[+-]?nan(\(ind\))?$/.test(plain)) return NaN;
  if (/^[+-]?(inf|infinity|∞)$/.test(plain)) return plain.startsWith('-') ? -Infinity : Infinity;
  const decimal = plain.replace(/f$/, '').replace(/d(?=[+-]\d)/, 'e');
  return DECIMAL.test(decimal) ? Number(decimal) : undefined;
}

/** A number in full, so that reading it back gives the same bits. */
export function exactText(value: number): string {
  return Object.is(value, -0) ? '-0' : String(value);
}

/** A number for people to read: at most `digits` significant digits, and integers in full. */
export function shortText(value: number, digits = 9): string {
  return exactText(Number.isInteger(value) && Math.abs(value) < 2 ** 53 ? value : Number(value.toPrecision(digits)));
}

/** The product of an array's sizes. */
export function countOf(shape: readonly number[]): number {
  return shape.reduce((count, size) => count * size, 1);
}
