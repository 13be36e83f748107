import { CAUSE_HELP, type Cause } from '../diff/cause.js';
import { compare, ulpsBetween, type Comparison } from '../diff/comparison.js';
import { diagnose, diagnoseShapes } from '../diff/diagnose.js';
import { AXES, positionOf, rankOf, sameShape, type Grid } from '../diff/grid.js';
import { heatMap } from '../diff/heat-map.js';
import { loadPair } from '../diff/load.js';
import { pictureFlag, writePicture } from '../files/picture-file.js';
import { FILE_FLAGS } from '../files/texture-file.js';
import { shortText } from '../numbers.js';
import { defineCommand } from '../shell/command.js';
import { number } from '../shell/flags.js';
import { alignColumns, plural } from '../shell/terminal.js';

function shapeText(grid: Grid): string {
  return `${grid.size.slice(0, rankOf(grid)).join('x')}, ${plural(grid.channels, 'channel')}`;
}

function largestOf(a: Grid, b: Grid, { largestError, largestAt }: Comparison) {
  const [x, y, z] = positionOf(a, largestAt);
  const [first, second] = [a.values[largestAt], b.values[largestAt]];
  const ulps = a.integer || b.integer || largestError === Infinity ? undefined : ulpsBetween(first, second);
  return { error: largestError, ulps, x, y, z, channel: largestAt % a.channels, a: first, b: second };
}

function errorRows(grid: Grid, largest: ReturnType<typeof largestOf>, meanError: number): string[][] {
  const place = AXES.slice(0, rankOf(grid)).map((axis) => `${axis} ${largest[axis]}`);
  if (grid.channels > 1) place.push(`channel ${largest.channel}`);
  const ulps = largest.ulps === undefined ? '' : ` (${plural(largest.ulps, 'ULP')})`;
  const sides = `A ${shortText(largest.a)}, B ${shortText(largest.b)}`;
  return [
    ['largest error', `${shortText(largest.error, 4)}${ulps} at ${place.join(', ')}: ${sides}`],
    ['mean error', shortText(meanError, 4)],
  ];
}

function causeRows(cause: Cause | undefined): string[][] {
  if (!cause) return [];
  return [
    ['likely cause', cause.message],
    ['help', CAUSE_HELP[cause.id]],
  ];
}

const causeData = (cause: Cause | undefined) => (cause ? { ...cause, help: CAUSE_HELP[cause.id] } : null);

/** `subtexel diff` */
export const diff = defineCommand({
  name: 'diff',
  summary: 'say how two results differ, and the likely cause',
  operands: [
    { name: 'A', help: 'an image, a volume, a .npy, raw or CSV file' },
    { name: 'B', help: 'another; the exit status is 1 if they differ' },
  ],
  flags: {
    heatmap: pictureFlag('write a picture of where they differ'),
    tolerance: number('E', 'exit with 0 if no error is above this (default: the bits must be equal)', [
      'a number from 0',
      (n) => n >= 0,
    ]),
    ...FILE_FLAGS,
  },
  examples: [
    ['gpu.npy cpu.npy', 'Why does my port differ?'],
    ['gpu.raw cpu.npy --shape 64x48 --type float -o where.png', "Compare a kernel's dump, and draw a heat map"],
    ['gpu.npy cpu.npy --tolerance 0.01', 'As a test that allows small errors'],
  ],
  async run([pathA, pathB], flags, terminal) {
    const [a, b] = await loadPair(pathA, pathB, flags, terminal);
    const files = {
      a: { file: pathA, size: a.size, channels: a.channels },
      b: { file: pathB, size: b.size, channels: b.channels },
    };
    const rows = [
      ['A', `${pathA} (${shapeText(a)})`],
      ['B', `${pathB} (${shapeText(b)})`],
    ];
    if (!sameShape(a, b)) {
      const cause = diagnoseShapes(a, b);
      rows.push(['result', 'the shapes differ, so the values cannot be paired'], ...causeRows(cause));
      await terminal.report(
        { ...files, identical: false, sameShape: false, cause: causeData(cause) },
        alignColumns(rows),
      );
      return 'failed';
    }

    const comparison = compare(a, b);
    const { count, equal, meanError } = comparison;
    const identical = equal === count;
    const cause = identical ? undefined : diagnose(a, b, comparison);
    const largest = identical ? null : largestOf(a, b, comparison);
    // Rounded down, so that 100% always means all.
    const share = identical ? 'identical' : `${Math.floor((10000 * equal) / count) / 100}%`;
    rows.push(['equal bits', `${equal.toLocaleString('en-US')} of ${plural(count, 'value')} (${share})`]);
    rows.push(...(largest ? errorRows(a, largest, meanError) : []), ...causeRows(cause));
    if (flags.heatmap) {
      const pixels = { size: a.size.slice(0, 2), channels: 4, values: heatMap(a, b) };
      await writePicture(flags.heatmap, pixels, { bits: 8, opaque: true }, terminal);
      rows.push(['heat map', flags.heatmap.path]);
    }

    const data = { ...files, identical, sameShape: true, count, equal, largest, meanError, cause: causeData(cause) };
    await terminal.report({ ...data, heatmap: flags.heatmap?.path }, alignColumns(rows));
    return identical || comparison.largestError <= (flags.tolerance ?? -1) ? undefined : 'failed';
  },
});
