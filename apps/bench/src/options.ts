import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Benchmark, Settings } from './benchmark.js';
import { BENCHMARKS, benchmarksNamed, QUICK } from './benchmarks/index.js';

/** The command's usage. */
export const HELP = `Usage: npm run bench -- [NAME...] [OPTIONS]

Runs the benchmarks named (rotate-float, modes, size-256, ...), or all of them, each in a process of its own.

  --against DIR also time the subtexel built in another checkout, turn by turn, and print each row's ratio;
                implies --no-peers
  --quick       unless some are named, run a selection that takes about a minute; implies --no-peers
  --list        print the benchmarks' names
  --no-peers    neither install nor time the npm libraries
  --row TEXT    time only the rows whose names contain TEXT, and those they are compared with; may be repeated
  --rounds N    turns for each row, of which the best counts (default 5)
  --out FOLDER  where bench.json and bench.svg go (default apps/bench/results)

Exit status: 1 if a benchmark fails or a row's results are wrong.`;

/** The command line, checked. */
export interface Options {
  benchmarks: Benchmark[];
  settings: Settings;
  out: string;
  list: boolean;
  help: boolean;
}

/** Reads the command line, and throws if it makes no sense. */
export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      against: { type: 'string' },
      quick: { type: 'boolean', default: false },
      list: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
      'no-peers': { type: 'boolean', default: false },
      row: { type: 'string', multiple: true, default: [] },
      rounds: { type: 'string', default: '5' },
      out: { type: 'string', default: fileURLToPath(new URL('../results', import.meta.url)) },
    },
  });
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error(`--rounds takes a positive integer, not "${values.rounds}".`);
  const unknown = positionals.find((name) => benchmarksNamed(name).length === 0);
  if (unknown !== undefined) throw new Error(`There is no benchmark "${unknown}".`);
  const against = values.against === undefined ? undefined : path.resolve(values.against);
  if (against && !existsSync(path.join(against, 'packages/core/dist/index.js'))) {
    throw new Error(`${against} is not a built checkout of subtexel. Run "npm run build" there first.`);
  }

  const names = positionals.length === 0 && values.quick ? QUICK : positionals;
  const peers = !(values['no-peers'] || values.quick || against);
  return {
    benchmarks: names.length > 0 ? [...new Set(names.flatMap(benchmarksNamed))] : BENCHMARKS,
    settings: { rounds: Number(values.rounds), peers, rows: values.row, against },
    out: values.out,
    list: values.list,
    help: values.help,
  };
}
