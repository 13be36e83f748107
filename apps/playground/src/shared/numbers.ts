import type { ExplainedValue } from '@subtexel/core';

/** The names of a texel's channels. */
export const CHANNEL_NAMES = ['x', 'y', 'z', 'w'] as const;

/** The channels of a fetch's result or of a vector argument, as a list. */
export function channelsOf(value: ExplainedValue): number[] {
  return typeof value === 'number' ? [value] : CHANNEL_NAMES.flatMap((name) => value[name] ?? []);
}

/** The shortest decimal that reads back as this float32. Integers are written in full. */
export function exactText(value: number): string {
  if (Object.is(value, -0)) return '-0';
  if (!Number.isFinite(value) || (Number.isInteger(value) && Math.abs(value) <= 2 ** 32)) return String(value);
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  return String(Number(value.toPrecision(digits)));
}

/** A number to so many significant digits, for places where it need not read back. */
export function roundedText(value: number, digits = 4): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value) || (Number.isInteger(value) && size <= 2 ** 32)) return String(value);
  const rounded = Number(value.toPrecision(digits));
  return size < 1e-4 || size >= 1e10 ? rounded.toExponential() : String(rounded);
}

/** A 32-bit word as C writes it. */
export function hexText(bits: number): string {
  return `0x${(bits >>> 0).toString(16).padStart(8, '0')}`;
}
