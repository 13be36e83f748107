// The weights of a separable resize along one axis, as the table that assembly/resize.ts reads.
import type { Sampling } from '../input/options.js';
import { Edge, Filter } from './codes.js';

/** The settings that decide the taps. */
export type TapSettings = Pick<Sampling, 'filter' | 'edge' | 'antialias'>;

type AddTap = (index: number, weight: number) => void;

/** The source pixel at an index under an edge rule, or −1 for the background. */
function fold(index: number, size: number, edge: Edge): number {
  if (index >= 0 && index < size) return index;
  if (edge === Edge.Background) return -1;
  if (edge === Edge.Clamp) return index < 0 ? 0 : size - 1;
  const period = edge === Edge.Wrap ? size : 2 * size;
  const phase = ((index % period) + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

/** Each source pixel weighs as much as it overlaps result pixel `i`. Lengths are scaled by `to`, so they are whole. */
function boxTaps(i: number, from: number, to: number, add: AddTap): void {
  const [start, end] = [i * from, (i + 1) * from];
  for (let index = Math.floor(start / to); index * to < end; index++) {
    add(index, (Math.min(end, (index + 1) * to) - Math.max(start, index * to)) / from);
  }
}

function catmullRom(distance: number): number {
  if (distance < 1) return (1.5 * distance - 2.5) * distance ** 2 + 1;
  return ((2.5 - 0.5 * distance) * distance - 4) * distance + 2;
}

function filterTaps(position: number, filter: Filter, add: AddTap): void {
  if (filter === Filter.Nearest) return add(Math.floor(position), 1);
  const radius = filter === Filter.Cubic ? 2 : 1;
  const before = Math.floor(position - 0.5);
  for (let index = before + 1 - radius; index <= before + radius; index++) {
    const distance = Math.abs(index + 0.5 - position);
    add(index, filter === Filter.Cubic ? catmullRom(distance) : 1 - distance);
  }
}

/**
 * The taps that take an axis of `from` pixels to one of `to`. The table starts with three words for each result pixel:
 * the byte offsets of its first tap and past its last, and the background's weight. A tap is an index and a weight.
 */
export function tapTable(from: number, to: number, { filter, edge, antialias }: TapSettings): Uint32Array {
  const averages = antialias && to < from;
  const words = new Uint32Array(3 * to + 2 * (averages ? from + to : 4 * to));
  const floats = new Float32Array(words.buffer);
  let [i, end] = [0, 3 * to];
  const add: AddTap = (index, weight) => {
    const folded = fold(index, from, edge);
    if (folded < 0) floats[3 * i + 2] += weight;
    // A tap with no weight is left out, or a NaN there would spoil the sum.
    if (folded < 0 || weight === 0) return;
    words[end++] = folded;
    floats[end++] = weight;
  };
  for (; i < to; i++) {
    words[3 * i] = 4 * end;
    if (averages) boxTaps(i, from, to, add);
    else filterTaps(((i + 0.5) * from) / to, filter, add);
    words[3 * i + 1] = 4 * end;
  }
  return words;
}
