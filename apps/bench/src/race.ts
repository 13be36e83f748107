import { measure, REFERENCE, shutdown, workloads } from '../peers/peers.mjs';
import type { Input, Runner, Timing, WorkloadId } from '../peers/peers.mjs';
import type { Benchmark, Figure, Settings, SpeedRow } from './benchmark.js';

/** A runner that can check itself, where plain-js does other work and cannot vouch for it. */
export interface CheckedRunner extends Runner {
  verify?(): boolean | Promise<boolean>;
}

/** One way of running subtexel. */
export interface Entrant {
  name: string;
  prepare(input: Input): Promise<CheckedRunner>;
  /** The row to compare with; plain-js if omitted. */
  versus?: string;
  /** The least multiple of that row's rate that this one should reach. */
  target?: number;
}

/** Entrants on one of the yardstick's workloads, beside its plain-js loop. */
export interface Race {
  id: string;
  title: string;
  workload: WorkloadId;
  /** Whether the workload's other samplers run too. */
  withPeers?: boolean;
  /** Alters the input for every row. */
  adapt?(input: Input): Input;
  entrants: Entrant[];
  /** Further figures that follow from the rates. */
  derive?(speeds: SpeedRow[]): Figure[];
}

/** Samplers round differently, by far less than this. One that reads the wrong texels of noise is off by about 0.2. */
const MEAN_ERROR_LIMIT = 0.02;

const isPlain = (name: string) => name.startsWith(REFERENCE) || name === 'empty wasm call';

function selectRows({ workload, withPeers, entrants }: Race, { peers, rows }: Settings) {
  const wanted = (name: string) => rows.length === 0 || rows.some((part) => name.includes(part));
  const asked = entrants.filter(({ name }) => wanted(name));
  const others = Object.entries(workloads[workload].peers).filter(
    ([name]) => name === REFERENCE || (withPeers && wanted(name) && (peers || isPlain(name))),
  );
  return {
    others: Object.fromEntries(others),
    entrants: entrants.filter((entrant) => asked.some((row) => row === entrant || row.versus === entrant.name)),
  };
}

function versusOf({ versus = REFERENCE, target }: Entrant, own: Timing, timings: Timing[]): SpeedRow['versus'] {
  const other = timings.find(({ name }) => name === versus);
  if (!other || (versus === REFERENCE && target === undefined)) return undefined;
  return { of: versus, ratio: own.ratio / other.ratio, target };
}

async function runRace(race: Race, settings: Settings): Promise<SpeedRow[]> {
  const { others, entrants } = selectRows(race, settings);
  const original = workloads[race.workload].input();
  const input = race.adapt?.(original) ?? original;
  // The process is this race's alone, so it may rearrange the yardstick's table.
  Object.assign(workloads[race.workload], { input: () => input, peers: others });

  const runners = new Map<string, CheckedRunner>();
  for (const { name, prepare } of entrants) runners.set(name, await prepare(input));
  const extra = Object.fromEntries([...runners].map(([name, runner]) => [name, () => runner]));
  const timings = await measure(race.workload, { rounds: settings.rounds, extra });
  shutdown();

  const range = input.texture.channels === 4 ? 255 : 1;
  const rows: SpeedRow[] = [];
  for (const timing of timings) {
    const entrant = entrants.find(({ name }) => name === timing.name);
    const likeReference = timing.output === '-' ? undefined : timing.meanError < MEAN_ERROR_LIMIT * range;
    rows.push({
      ...timing,
      kind: entrant ? 'subtexel' : isPlain(timing.name) ? 'plain' : 'peer',
      agrees: (await runners.get(timing.name)?.verify?.()) ?? likeReference,
      versus: entrant && versusOf(entrant, timing, timings),
    });
  }
  return rows;
}

/** The benchmark that runs a race. */
export function raceBenchmark(race: Race): Benchmark {
  return {
    id: race.id,
    title: race.title,
    async run(settings) {
      const speeds = await runRace(race, settings);
      return { speeds, figures: race.derive?.(speeds) ?? [] };
    },
  };
}
