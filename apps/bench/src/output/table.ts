import type { Figure, Report, SpeedRow } from '../benchmark.js';

interface Column<Row> {
  heading: string;
  numeric?: boolean;
  cell(row: Row): string;
}

function describeVersus({ versus }: SpeedRow): string {
  if (!versus) return '';
  return `${(1 / versus.ratio).toFixed(2)} x the time of ${versus.of}`;
}

function describeCheck({ agrees, output, meanError }: SpeedRow): string {
  if (agrees === undefined) return '';
  const evidence = output === '-' ? 'checked on the scalar path' : `mean error ${meanError.toPrecision(2)}`;
  return `${agrees ? 'ok' : 'WRONG'}: ${evidence}`;
}

const SPEED_COLUMNS: Column<SpeedRow>[] = [
  { heading: 'sampler', cell: ({ name }) => name },
  { heading: 'Mfetch/s', numeric: true, cell: (row) => row.msamplesPerSecond.toFixed(1) },
  { heading: 'ns/fetch', numeric: true, cell: (row) => (1000 / row.msamplesPerSecond).toFixed(1) },
  { heading: 'x plain-js', numeric: true, cell: ({ ratio }) => ratio.toFixed(2) },
  { heading: 'other Mfetch/s', numeric: true, cell: ({ against }) => against?.msamplesPerSecond.toFixed(1) ?? '' },
  { heading: 'x other', numeric: true, cell: ({ against }) => against?.ratio.toFixed(2) ?? '' },
  { heading: 'compared', cell: describeVersus },
  { heading: 'results', cell: describeCheck },
];

const FIGURE_COLUMNS: Column<Figure>[] = [
  { heading: 'figure', cell: ({ name }) => name },
  { heading: 'value', numeric: true, cell: ({ value, unit }) => `${value.toPrecision(3)} ${unit}` },
  {
    heading: 'other',
    numeric: true,
    cell: ({ against, unit }) => (against ? `${against.toPrecision(3)} ${unit}` : ''),
  },
  { heading: 'x other', numeric: true, cell: ({ against, value }) => (against ? (value / against).toFixed(2) : '') },
];

/** A Markdown table that also lines up in a terminal. Empty columns are left out. */
function formatTable<Row>(columns: Column<Row>[], rows: Row[]): string[] {
  const filled = columns
    .filter(({ cell }) => rows.some(cell))
    .map(({ heading, numeric, cell }) => {
      const cells = rows.map(cell);
      const width = Math.max(heading.length, ...cells.map((text) => text.length));
      const rule = (numeric ? ':' : '-').padStart(width, '-');
      return [heading, rule, ...cells].map((text) => (numeric ? text.padStart(width) : text.padEnd(width)));
    });
  return (filled[0] ?? []).map((_, line) => `| ${filled.map((column) => column[line]).join(' | ')} |`);
}

/** A report as text. */
export function formatReport({ id, title, speeds, figures }: Report): string {
  const tables = [formatTable(SPEED_COLUMNS, speeds), formatTable(FIGURE_COLUMNS, figures)];
  return [`${id}: ${title}`, ...tables.map((lines) => lines.join('\n'))].filter(Boolean).join('\n\n');
}
