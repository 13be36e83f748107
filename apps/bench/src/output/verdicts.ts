import type { Figure, Report, SpeedRow } from '../benchmark.js';

/** Single fetches each cross into WebAssembly, so only batches are expected to beat the other libraries. */
const SINGLE_CALLS = 'single-fetch';

/** Whether a row falls short of its target. */
export function isTooSlow({ versus }: SpeedRow): boolean {
  return versus?.target !== undefined && versus.ratio < versus.target;
}

/** Whether a figure breaks its limit. */
export function isTooLarge({ value, limit }: Figure): boolean {
  return limit !== undefined && value >= limit;
}

/** A line for each target that a report misses. One of them is to beat every npm library with exact bits. */
export function missedTargets({ id, speeds, figures }: Report): string[] {
  // float32 weights give up the exact bits, so that row does not compete.
  const exact = speeds.filter(({ kind, name }) => kind === 'subtexel' && !name.includes('float32'));
  const best = Math.max(...exact.map(({ ratio }) => ratio));
  const ahead =
    exact.length > 0 && id !== SINGLE_CALLS ? speeds.filter(({ kind, ratio }) => kind === 'peer' && ratio >= best) : [];
  return [
    ...speeds
      .filter(isTooSlow)
      .map(({ name, versus }) => `${name} is ${versus?.ratio.toFixed(2)} x ${versus?.of}, under ${versus?.target}`),
    ...ahead.map(({ name }) => `${name} is ahead of subtexel`),
    ...figures
      .filter(isTooLarge)
      .map(({ name, value, unit, limit }) => `${name} is ${value.toFixed(1)} ${unit}, over ${limit}`),
  ].map((line) => `${id}: ${line}`);
}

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
