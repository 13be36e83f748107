import type { Report } from '../benchmark.js';

/** A line for each row that did not do the work it was timed for. */
export function wrongResults({ id, speeds }: Report): string[] {
  return speeds.filter(({ agrees }) => agrees === false).map(({ name }) => `${id}: ${name} gave wrong results`);
}

/** The geometric mean and the extremes of the rows' speeds, as multiples of the other checkout's. */
export function summariseAgainst(reports: Report[]): string[] {
  const rows = reports
    .flatMap(({ id, speeds }) => speeds.flatMap(({ name, against }) => (against ? [{ id, name, ...against }] : [])))
    .sort((a, b) => a.ratio - b.ratio);
  if (rows.length === 0) return [];
  const mean = Math.exp(rows.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / rows.length);
  const describe = ({ id, name, ratio }: (typeof rows)[number]) => `${ratio.toFixed(2)} (${id}: ${name})`;
  return [`geometric mean ${mean.toFixed(2)}`, `lowest ${describe(rows[0])}`, `highest ${describe(rows.at(-1)!)}`];
}
