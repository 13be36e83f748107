import type { Benchmark, Case, CheckedRunner, Figure, Settings, SpeedRow } from './benchmark.js';
import { compare, expectedOutput, measure } from './measure.js';
import { shutDownVips } from './peers/vips.js';
import { REFERENCE, workloads, type WorkloadId } from './workloads/index.js';
import type { Input, Runner } from './workloads/types.js';

/** Several cases of subtexel on one workload, timed beside its plain-js loop. */
export interface Comparison {
  id: string;
  title: string;
  workload: WorkloadId;
  /** Whether the workload's other samplers run too. */
  withPeers?: boolean;
  /** A sampler that runs whatever the settings are, if it is installed. */
  optionalPeer?: { name: string; prepare(input: Input): Promise<Runner | undefined> };
  /** Alters the input for every row. */
  adapt?(input: Input): Input;
  cases: Case[];
  /** Further figures that follow from the rates. */
  derive?(speeds: SpeedRow[]): Figure[];
}

/** A row that is ready to be timed. `other` is the same case on the other checkout. */
interface Entry extends Omit<Case, 'prepare'> {
  kind: SpeedRow['kind'];
  runner: CheckedRunner;
  other?: Runner;
}

/**
 * Samplers round differently, by far less than this share of the largest result. One that reads the wrong texels of noise
 * is off by about 0.2.
 */
const MEAN_ERROR_LIMIT = 0.02;

const isPlain = (name: string) => name.startsWith(REFERENCE) || name === 'empty wasm call';

/** An older checkout may lack what a case uses. The row is then timed without it. */
async function prepareOther(other: Case | undefined, input: Input): Promise<Runner | undefined> {
  try {
    const runner = await other?.prepare(input);
    await runner?.run();
    return runner;
  } catch (error) {
    console.error(`The other checkout cannot run "${other?.name}": ${String(error)}`);
    return undefined;
  }
}

/** Sets up the rows that the settings ask for, and those that they are compared with. plain-js comes first. */
async function prepareEntries(comparison: Comparison, input: Input, settings: Settings, otherCases: Case[]) {
  const { workload, withPeers, optionalPeer, cases } = comparison;
  const wanted = (name: string) => settings.rows.length === 0 || settings.rows.some((part) => name.includes(part));
  const entries: Entry[] = [];
  for (const [name, prepare] of Object.entries(workloads[workload].peers)) {
    if (name !== REFERENCE && !(withPeers && wanted(name) && (settings.peers || isPlain(name)))) continue;
    entries.push({ name, kind: isPlain(name) ? 'plain' : 'peer', runner: await prepare(input) });
  }
  const installed = await optionalPeer?.prepare(input);
  if (optionalPeer && installed) entries.push({ name: optionalPeer.name, kind: 'peer', runner: installed });
  for (const [index, { prepare, ...row }] of cases.entries()) {
    if (!wanted(row.name) && !cases.some(({ name, versus }) => wanted(name) && versus === row.name)) continue;
    const runner = await prepare(input);
    entries.push({ ...row, kind: 'subtexel', runner, other: await prepareOther(otherCases[index], input) });
  }
  return entries;
}

async function runComparison(comparison: Comparison, settings: Settings, otherCases: Case[]): Promise<SpeedRow[]> {
  const original = workloads[comparison.workload].input();
  const input = comparison.adapt?.(original) ?? original;
  const entries = await prepareEntries(comparison, input, settings, otherCases);
  const runners = entries.flatMap(({ runner, other }) => (other ? [runner, other] : [runner]));
  const rates = await measure(runners, settings.rounds);
  const rateOf = (row: string) => rates.get(entries.find(({ name }) => name === row)!.runner)!;

  const expected = expectedOutput(entries[0].runner);
  const errorLimit = MEAN_ERROR_LIMIT * expected.reduce((largest, value) => Math.max(largest, value), 1);
  const rows: SpeedRow[] = [];
  for (const { name, kind, runner, other, versus } of entries) {
    const [rate, otherRate] = [rateOf(name), other && rates.get(other)];
    const deviation = compare(runner, expected);
    const likeReference = deviation.output === '-' ? undefined : deviation.meanError < errorLimit;
    const isCompared = versus !== undefined && entries.some((row) => row.name === versus);
    rows.push({
      name,
      msamplesPerSecond: rate,
      ratio: rate / rateOf(REFERENCE),
      ...deviation,
      kind,
      agrees: (await runner.verify?.()) ?? likeReference,
      versus: isCompared ? { of: versus, ratio: rate / rateOf(versus) } : undefined,
      against: otherRate ? { msamplesPerSecond: otherRate, ratio: rate / otherRate } : undefined,
    });
  }
  for (const runner of runners) runner.dispose?.();
  shutDownVips();
  return rows;
}

/** The benchmark that runs a comparison. */
export function toBenchmark(comparison: Comparison): Benchmark {
  return {
    id: comparison.id,
    title: comparison.title,
    cases: comparison.cases,
    async run(settings, other) {
      const speeds = await runComparison(comparison, settings, other?.cases ?? []);
      return { speeds, figures: comparison.derive?.(speeds) ?? [] };
    },
  };
}
