import { parseArgs } from 'node:util';
import { createRuntime } from '@subtexel/core';
import { compare } from '../compare.js';
import { readRecordings, suiteFiles } from '../files.js';
import { someOf, wholeNumber } from './usage.js';

interface Tally {
  cases: number;
  fetches: number;
  differing: number;
}

function printTable(backend: string, suites: Map<string, Tally>): void {
  const print = (name: string, ...cells: (string | number)[]) =>
    console.log(name.padEnd(20) + cells.map((cell) => cell.toLocaleString('en').padStart(13)).join(''));
  print(`${backend} backend`, 'textures', 'fetches', 'differ', 'match');
  for (const [name, { cases, fetches, differing }] of suites) {
    // Rounded down, so that 100% means every fetch.
    print(name, cases, fetches, differing, `${Math.floor(1e6 * (1 - differing / fetches)) / 1e4}%`);
  }
}

/** Replays recordings and prints the match rate of each suite. Returns the exit status. */
export async function compareCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { backend: { type: 'string', multiple: true }, show: { type: 'string', default: '3' } },
  });
  let toShow = wholeNumber('show', values.show);
  let status = 0;

  for (const backend of someOf<'simd' | 'scalar'>('backend', ['simd', 'scalar'], values.backend)) {
    // Strict mode would throw on a recorded mistake, where we want to compare with the GPU's result.
    const cuda = await createRuntime({ backend, strict: false, onWarning() {} });
    const suites = new Map<string, Tally>();
    const total = { cases: 0, fetches: 0, differing: 0 };
    for (const path of positionals.length > 0 ? positionals : suiteFiles()) {
      for (const recording of readRecordings(path)) {
        const { differing, describe } = compare(cuda, recording);
        if (describe && toShow-- > 0) console.log(`${describe()}\n`);
        const [suite] = recording.name.split('/');
        const tally = suites.get(suite) ?? { cases: 0, fetches: 0, differing: 0 };
        suites.set(suite, tally);
        for (const sum of [tally, total]) {
          sum.cases++;
          sum.fetches += recording.count;
          sum.differing += differing;
        }
      }
    }
    if (total.cases === 0) throw new Error('the files hold no cases');
    printTable(backend, suites.set('total', total));
    if (total.differing > 0) status = 1;
  }
  return status;
}
