import { shortText } from '../numbers.js';
import { bestOf, type Fit } from './cause.js';
import { AXES } from './grid.js';
import { residueOf, type Direction, type Probe } from './probes.js';
import { FAIR_FIT, interpolate, MAX_SHARE_OF_OPPOSITE, QUICK_PROBES } from './shift.js';

/** The moves at the sides that are tried. Half a texel of the source is several cells of an enlarged picture. */
const REACHES = Array.from({ length: 32 }, (_, i) => (i + 1) / 8).flatMap((reach) => [reach, -reach]);
const MIN_REACH = 0.2;
const MIN_LENGTH = 4;

/**
 * Tries a stretch about the centre. A coordinate of i / (N − 1) puts the first and last cells on the texture's very
 * edges, so they move outward by half a texel, the middle stays, and the rest move in proportion.
 */
export function fitCornerAligned({ source, probes, sourceName, targetName }: Direction): Fit | undefined {
  const long = [0, 1, 2].filter((axis) => source.size[axis] >= MIN_LENGTH);
  const residueAt = (axes: readonly number[], reach: number, some: readonly Probe[]) =>
    residueOf(some, ({ position, channel }) => {
      const moved = (place: number, axis: number) => place + reach * ((2 * place) / (source.size[axis] - 1) - 1);
      return interpolate(
        source,
        position.map((place, axis) => (axes.includes(axis) ? moved(place, axis) : place)),
        channel,
      );
    });
  const quick = probes.slice(0, QUICK_PROBES);
  const choices = long.length > 1 ? [long, ...long.map((axis) => [axis])] : [long];
  const best = bestOf(
    choices.flatMap((axes) => REACHES.map((reach) => ({ axes, reach, residue: residueAt(axes, reach, quick) }))),
  );
  if (!best || Math.abs(best.reach) < MIN_REACH) return undefined;

  const { axes, reach } = best;
  const residue = residueAt(axes, reach, probes);
  if (!(residue < FAIR_FIT && residue < MAX_SHARE_OF_OPPOSITE * residueAt(axes, -reach, probes))) return undefined;
  const names = axes.map((axis) => AXES[axis]);
  const change = `${targetName} reads ${sourceName} ${shortText(Math.abs(reach))} further ${reach > 0 ? 'out' : 'in'} at both ends of ${names.join(' and ')}`;
  const message = `corner-aligned coordinates, as from i / (N - 1): the centres agree, but ${change}`;
  return {
    cause: { id: 'corner-aligned', message, details: { axes: names, reach: targetName === 'B' ? reach : -reach } },
    residue,
  };
}
