import { fork } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Benchmark, Findings, Report, Settings } from './benchmark.js';
import { BENCHMARKS } from './benchmarks/index.js';
import { HELP, parseOptions, type Options } from './options.js';
import { drawChart } from './output/chart.js';
import { formatReport } from './output/table.js';
import { summariseAgainst, wrongResults } from './output/verdicts.js';

/** Resolves to `undefined` if the process fails, in which case it has printed its own error. */
function runApart({ id }: Benchmark, settings: Settings): Promise<Findings | undefined> {
  const child = fork(fileURLToPath(new URL('child.js', import.meta.url)), [id, JSON.stringify(settings)], {
    serialization: 'advanced',
  });
  return new Promise((resolve, reject) => {
    let findings: Findings | undefined;
    child.on('message', (message: Findings) => (findings = message));
    child.on('close', () => resolve(findings)).on('error', reject);
  });
}

function printList(heading: string, lines: string[]): void {
  if (lines.length > 0) console.log(`\n${heading}\n${lines.map((line) => `- ${line}`).join('\n')}`);
}

async function runAll({ benchmarks, settings, out }: Options): Promise<number> {
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  console.log(machine);
  if (settings.against) console.log(`"other" is the subtexel built in ${settings.against}`);
  mkdirSync(out, { recursive: true });

  const reports: Report[] = [];
  const failures: string[] = [];
  for (const benchmark of benchmarks) {
    const findings = await runApart(benchmark, settings);
    if (!findings) {
      failures.push(`${benchmark.id} did not finish`);
      continue;
    }
    const report = { id: benchmark.id, title: benchmark.title, ...findings };
    console.log(`\n${formatReport(report)}`);
    reports.push(report);
    failures.push(...wrongResults(report));
  }

  printList('Speed as a multiple of the other checkout:', summariseAgainst(reports));
  printList('Failures:', failures);
  if (reports.length > 0) {
    const [json, chart] = ['bench.json', 'bench.svg'].map((name) => path.resolve(out, name));
    writeFileSync(json, `${JSON.stringify({ version: 1, machine, settings, reports }, null, 2)}\n`);
    writeFileSync(chart, drawChart(reports, machine));
    console.log(`\nWrote ${json} and ${chart}`);
  }
  return failures.length > 0 ? 1 : 0;
}

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${HELP}`);
    process.exit(2);
  }
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.list) for (const { id, title } of BENCHMARKS) console.log(`${id.padEnd(23)} ${title}`);
else process.exitCode = await runAll(options);
