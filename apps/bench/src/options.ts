import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Benchmark, Settings } from './benchmark.js';
import { BENCHMARKS, benchmarksNamed } from './benchmarks/index.js';

/** The command's usage. */
export const HELP = `Usage: npm run bench -- [NAME...] [OPTIONS]

Runs the benchmarks named (A, modes, size-256, ...), or all of them, each in a process of its own.

  --list        print the benchmarks' names
  --no-peers    neither install nor time the npm libraries
  --row TEXT    time only the rows whose names contain TEXT, and those they are compared with; may be repeated
  --rounds N    turns for each row, of which the best counts (default 5)
  --out FOLDER  where bench.json and bench.svg go (default apps/bench/results)

Exit status: 1 if a benchmark fails or a row's results are wrong. A missed target is only reported.`;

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

  return {
    benchmarks: positionals.length > 0 ? [...new Set(positionals.flatMap(benchmarksNamed))] : BENCHMARKS,
    settings: { rounds: Number(values.rounds), peers: !values['no-peers'], rows: values.row },
    out: values.out,
    list: values.list,
    help: values.help,
  };
}
