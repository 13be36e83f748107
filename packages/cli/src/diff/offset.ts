import { shortText } from '../numbers.js';
import { GOOD_FIT, type Fit } from './cause.js';
import { mean, residueOf, type Direction } from './probes.js';

const COLOURS = ['red', 'green', 'blue', 'alpha'];
/** Fewer probes than this in a channel fit a constant by chance. */
const MIN_PROBES = 4;

/** Tries a constant added to each channel. */
export function fitOffset({ source, probes, sourceName, targetName }: Direction): Fit | undefined {
  const { channels, values } = source;
  if (probes.length < MIN_PROBES * channels) return undefined;
  const fitted = Array.from({ length: channels }, (_, channel) =>
    mean(probes.filter((probe) => probe.channel === channel).map(({ index, value }) => value - values[index])),
  );
  const largest = Math.max(...fitted.map(Math.abs));
  const offsets = fitted.map((offset) => (Math.abs(offset) < largest / 50 ? 0 : Number(offset.toPrecision(3))));
  const residue = residueOf(probes, ({ index, channel }) => values[index] + fitted[channel]);
  if (residue >= GOOD_FIT) return undefined;

  const term = (offset: number) => `${offset < 0 ? 'minus' : 'plus'} ${shortText(Math.abs(offset))}`;
  const nameOf = (channel: number) => (channels > 2 ? COLOURS[channel] : `channel ${channel}`);
  const terms = offsets.every((offset) => offset === offsets[0])
    ? [term(offsets[0])]
    : offsets.flatMap((offset, channel) => (offset ? [`${term(offset)} in ${nameOf(channel)}`] : []));
  const message = `a constant offset: ${targetName} is ${sourceName} ${terms.join(', ')}`;
  return { cause: { id: 'constant-offset', message, details: { offsets } }, residue };
}
