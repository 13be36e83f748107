import { CAUSE_HELP, type Cause } from '../diff/cause.js';
import { compare, ulpsBetween, type Comparison } from '../diff/comparison.js';
import { diagnose, diagnoseShapes } from '../diff/diagnose.js';
import { AXES, positionOf, rankOf, sameShape, type Grid } from '../diff/grid.js';
import { heatMap } from '../diff/heat-map.js';
import { loadPair } from '../diff/load.js';
import { countBeyond, TOLERANCE_FLAGS } from '../diff/tolerance.js';
import { checkOutput } from '../files/output-file.js';
import { pictureFlag, writePicture } from '../files/picture-file.js';
import { FILE_FLAGS } from '../files/texture-file.js';
import { exactText, shortText } from '../numbers.js';
import { defineCommand } from '../shell/command.js';
import { alignColumns, grouped, plural } from '../shell/terminal.js';

function shapeText(grid: Grid): string {
  return `${grid.size.slice(0, rankOf(grid)).join('x')}, ${plural(grid.channels, 'channel')}`;
}

function largestOf(a: Grid, b: Grid, { largestError, largestAt }: Comparison) {
  const [x, y, z] = positionOf(a, largestAt);
  const [first, second] = [a.values[largestAt], b.values[largestAt]];
  const ulps = a.integer || b.integer || largestError === Infinity ? undefined : ulpsBetween(a, b, largestAt);
  return { error: largestError, ulps, x, y, z, channel: largestAt % a.channels, a: first, b: second };
}

function errorRows(grid: Grid, largest: ReturnType<typeof largestOf>, meanError: number): string[][] {
  const place = AXES.slice(0, rankOf(grid)).map((axis) => `${axis} ${largest[axis]}`);
  if (grid.channels > 1) place.push(`channel ${largest.channel}`);
  const ulps = largest.ulps === undefined ? '' : ` (${plural(largest.ulps, 'ULP')})`;
  const spell = shortText(largest.a) === shortText(largest.b) ? exactText : shortText;
  const sides = `A ${spell(largest.a)}, B ${spell(largest.b)}`;
  return [
    ['largest error', `${shortText(largest.error, 4)}${ulps} at ${place.join(', ')}: ${sides}`],
    ['mean error', shortText(meanError, 4)],
  ];
}

const helpFor = (cause: Cause) => cause.help ?? CAUSE_HELP[cause.id];

function causeRows(cause: Cause | undefined): string[][] {
  if (!cause) return [];
  return [
    ['likely cause', cause.message],
    ['help', helpFor(cause)],
  ];
}

const causeData = (cause: Cause | undefined) => (cause ? { ...cause, help: helpFor(cause) } : null);

/** `subtexel diff` */
export const diff = defineCommand({
  operands: [
    { name: 'A', help: 'an image, a volume, a .npy, raw or CSV file' },
    { name: 'B', help: 'another; the exit status is 1 if they differ' },
  ],
  flags: {
    heatmap: pictureFlag('write a picture of where they differ'),
    ...TOLERANCE_FLAGS,
    ...FILE_FLAGS,
  },
  examples: [
    ['gpu.npy cpu.npy', 'Why does my port differ?'],
    ['gpu.raw cpu.npy --shape 64x48 --type float -o where.png', "Compare a kernel's dump, and draw a heat map"],
    ['gpu.npy cpu.npy --tolerance 1e-6 --relative 0.01', 'As a test that allows small errors'],
  ],
  async run([pathA, pathB], flags, terminal) {
    if (flags.heatmap) checkOutput(flags.heatmap.path);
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
    rows.push(['equal bits', `${grouped(equal)} of ${plural(count, 'value')} (${share})`]);
    const beyondTolerance = countBeyond(a, b, flags);
    if (beyondTolerance !== undefined)
      rows.push(['tolerance', beyondTolerance ? `exceeded by ${plural(beyondTolerance, 'value')}` : 'met']);
    rows.push(...(largest ? errorRows(a, largest, meanError) : []), ...causeRows(cause));
    if (flags.heatmap) {
      const pixels = { size: a.size.slice(0, 2), channels: 4, values: heatMap(a, b) };
      await writePicture(
        { output: flags.heatmap },
        pixels,
        { bits: flags.heatmap.format === 'pfm' ? undefined : 8, opaque: true },
        terminal,
      );
      rows.push(['heat map', flags.heatmap.path]);
    }

    const data = { ...files, identical, sameShape: true, count, equal, largest, meanError, cause: causeData(cause) };
    await terminal.report({ ...data, beyondTolerance, heatmap: flags.heatmap?.path }, alignColumns(rows));
    return identical || beyondTolerance === 0 ? undefined : 'failed';
  },
});
