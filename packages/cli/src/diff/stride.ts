import { shortText } from '../numbers.js';
import { bestOf, GOOD_FIT, type Fit } from './cause.js';
import { residueOf, type Direction, type Probe } from './probes.js';

/** cudaMallocPitch rounds a row up to this many bytes, and so by fewer than this many values. */
const MAX_PADDING = 512;
/** A pitch in bytes that is taken for one in elements is up to four times too long. */
const MAX_FACTOR = 4;
const MAX_ROW = 1 << 17;
const QUICK_PROBES = 192;

/** Tries reading the target's rows out of the source's values at every other stride. */
export function fitStride({ source, target, probes, sourceName, targetName }: Direction): Fit | undefined {
  const row = target.size[0] * target.channels;
  const rows = target.size[1] * target.size[2];
  if (rows < 2 || row > MAX_ROW || source.channels !== target.channels) return undefined;

  // The first row is the same at any stride.
  const lower = probes.filter(({ index }) => index >= row);
  const valueWith = (stride: number, index: number) => {
    const at = Math.floor(index / row) * stride + (index % row);
    return at < source.values.length ? source.values[at] : NaN;
  };
  const fitAt = (stride: number, some: readonly Probe[]) => {
    const predict = ({ index }: Probe) => valueWith(stride, index);
    // The longer the stride, the sooner the source runs out.
    const coverage = Math.max(0.03, 0.4 * Math.min(1, source.values.length / (stride * rows)));
    return { stride, residue: residueOf(some, predict, coverage) };
  };

  const sourceRow = source.size[0] * source.channels;
  const quick = lower.slice(0, QUICK_PROBES);
  // Nearly every stride is so wrong that its first few probes use up all the error that a good fit may leave.
  const allowed = GOOD_FIT ** 2 * quick.reduce((sum, { error }) => sum + error ** 2, 0);
  const mayFit = (stride: number) => {
    let left = 0;
    return quick.every(({ index, value }) => {
      const miss = valueWith(stride, index) - value;
      if (Number.isFinite(miss)) left += miss ** 2;
      return left <= allowed;
    });
  };
  const strides = [sourceRow, ...Array.from({ length: MAX_FACTOR * row + MAX_PADDING }, (_, i) => i + 1)];
  const shortlist = strides
    .filter(mayFit)
    .map((stride) => fitAt(stride, quick))
    .filter(({ residue }) => residue < GOOD_FIT)
    .toSorted((first, second) => first.residue - second.residue)
    .slice(0, 16);
  const best = bestOf(shortlist.map(({ stride }) => fitAt(stride, lower)));
  if (!best || best.residue >= GOOD_FIT) return undefined;

  const stride = best.stride / target.channels;
  const expected = stride === target.size[0] ? source.size[0] : target.size[0];
  const message = `a wrong row stride: the rows of ${targetName} lie ${shortText(stride, 6)} elements apart in ${sourceName}, not ${expected}`;
  return { cause: { id: 'row-stride', message, details: { stride, expected } }, residue: best.residue };
}
