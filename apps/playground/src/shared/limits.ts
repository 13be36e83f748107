/** The numbers that a field accepts. */
export interface Limit {
  min: number;
  max: number;
  integer?: boolean;
}

const FLOAT32_MAX = 3.4e38;

/** What links, inputs and gestures may put in a set-up. */
export const LIMITS = {
  float: { min: -FLOAT32_MAX, max: FLOAT32_MAX },
  position: { min: -1e9, max: 1e9 },
  span: { min: 1 / 256, max: 1e10 },
  angle: { min: -180, max: 180 },
  face: { min: 0, max: 5, integer: true },
  layer: { min: -(2 ** 31), max: 2 ** 31 - 1, integer: true },
  frame: { min: 0, max: 2 ** 31 - 1, integer: true },
  comp: { min: 0, max: 3, integer: true },
  anisotropy: { min: 0, max: 2 ** 32 - 1, integer: true },
} as const satisfies Record<string, Limit>;

/** The number that `text` spells, or undefined if it is none or breaks the limit. */
export function parseNumber(text: string, { min, max, integer }: Limit): number | undefined {
  const value = text.trim() === '' ? NaN : Number(text);
  return value >= min && value <= max && (!integer || Number.isInteger(value)) ? value : undefined;
}

/** A limit in words, to follow "must be". */
export function describeLimit({ min, max, integer }: Limit): string {
  return `${integer ? 'a whole number' : 'a number'} from ${min} to ${max}`;
}

/** The nearest value from `min` to `max`. */
export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(Math.max(value, min), max);
}
