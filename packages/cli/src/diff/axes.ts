import { bestOf, GOOD_FIT, type Cause, type Fit } from './cause.js';
import { AXES, rankOf, valueAt } from './grid.js';
import { residueOf, type Direction, type Probe } from './probes.js';

/** For each axis of the source, the axis of the target that it became. */
const ORDERS = [
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
  [0, 2, 1],
  [1, 2, 0],
  [2, 0, 1],
];

/** Sets of axes, the smaller first, so that a symmetric picture gets the simplest story. */
const FLIPS = [[], [1], [0], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];

const listed = (names: readonly string[]) => names.join(', ').replace(/, (?=\w$)/, ' and ');

function causeOf(order: readonly number[], flips: readonly number[], { sourceName, targetName }: Direction): Cause {
  const swapped = AXES.filter((_, axis) => order[axis] !== axis);
  const flipped = flips.map((axis) => AXES[axis]);
  const changes = [
    ...(swapped.length > 0 ? [`with the axes ${listed(swapped)} swapped (transposed)`] : []),
    ...(flipped.length > 0 ? [`flipped along ${listed(flipped)}`] : []),
  ];
  const message = `${targetName} is ${sourceName} ${changes.join(', then ')}`;
  return swapped.length > 0
    ? { id: 'swapped-axes', message, details: { axes: swapped, reversed: flipped } }
    : { id: 'flipped-axis', message, details: { axes: flipped } };
}

/** Tries every way to swap and flip the axes. */
export function fitAxes(direction: Direction): Fit | undefined {
  const { source, target, probes } = direction;
  if (source.channels !== target.channels) return undefined;
  const fits = ORDERS.filter((order) => order.every((to, from) => source.size[from] === target.size[to])).flatMap(
    (order) =>
      FLIPS.filter((flips) => flips.every((axis) => axis < rankOf(target))).map((flips) => {
        const predict = ({ position, channel }: Probe) => {
          const [x, y, z] = order.map((axis) =>
            flips.includes(axis) ? target.size[axis] - 1 - position[axis] : position[axis],
          );
          return valueAt(source, x, y, z, channel);
        };
        return { cause: causeOf(order, flips, direction), residue: residueOf(probes, predict) };
      }),
  );
  return bestOf(fits.filter(({ residue }) => residue < GOOD_FIT));
}

/** Tries red for blue, the one swap of channels that is common. */
export function fitChannels({ source, probes, sourceName, targetName }: Direction): Fit | undefined {
  if (source.channels < 3) return undefined;
  const residue = residueOf(probes, ({ index, channel }) => source.values[index + ([2, 0, -2][channel] ?? 0)]);
  const message = `${targetName} is ${sourceName} with red and blue exchanged (BGR for RGB)`;
  return residue < GOOD_FIT ? { cause: { id: 'swapped-channels', message }, residue } : undefined;
}
