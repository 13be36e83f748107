/** The multiples of `step`, moved by `offset` steps, from `start` to `end`. */
export function ticks(start: number, end: number, step: number, offset = 0): number[] {
  const first = Math.ceil(start / step - offset);
  const count = Math.max(0, Math.floor(end / step - offset) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index + offset) * step);
}
