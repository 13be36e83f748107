// What subtexel costs before the first fetch.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Benchmark, Figure } from '../benchmark.js';

const CORE = import.meta.resolve('@subtexel/core');

const COLD_START = `
  const start = performance.now();
  const { createRuntime } = await import(${JSON.stringify(CORE)});
  const loaded = performance.now();
  await createRuntime();
  const first = performance.now();
  await createRuntime();
  console.log(JSON.stringify([loaded - start, first - loaded, performance.now() - first]));
`;

function coldStart(): number[] {
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '--eval', COLD_START], { encoding: 'utf8' }),
  );
}

async function bundleCore(): Promise<string> {
  const { build } = await import('vite');
  const bundle = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input: fileURLToPath(CORE), preserveEntrySignatures: 'strict' } },
  });
  if (!('output' in bundle)) throw new Error('Vite did not return one bundle.');
  return bundle.output.map((file) => (file.type === 'chunk' ? file.code : file.source)).join('');
}

/** A benchmark whose figures are each the median of several samples. Two checkouts take their samples in turn. */
function sampled(
  id: string,
  title: string,
  samples: (rounds: number) => number,
  sample: () => Promise<Figure[]>,
): Benchmark {
  return {
    id,
    title,
    sample,
    async run({ rounds }, other) {
      const [own, others]: Figure[][][] = [[], []];
      while (own.length < samples(rounds)) {
        own.push(await sample());
        if (other?.sample) others.push(await other.sample());
      }
      const median = (taken: Figure[][], row: number) =>
        taken.map((figures) => figures[row].value).sort((a, b) => a - b)[taken.length >> 1];
      const figures = own[0].map((figure, row) => ({
        ...figure,
        value: median(own, row),
        against: median(others, row),
      }));
      return { speeds: [], figures };
    },
  };
}

async function startUpTimes(): Promise<Figure[]> {
  const [load, first, second] = coldStart();
  return [
    { name: 'import', value: load, unit: 'ms' },
    { name: 'first createRuntime()', value: first, unit: 'ms' },
    { name: 'second createRuntime()', value: second, unit: 'ms' },
  ];
}

async function bundleSizes(): Promise<Figure[]> {
  const code = await bundleCore();
  return [
    { name: 'minified', value: Buffer.byteLength(code) / 1000, unit: 'KB' },
    { name: 'gzipped', value: gzipSync(code).length / 1000, unit: 'KB' },
  ];
}

/** Start-up time and bundle size. */
export const FOOTPRINT: Benchmark[] = [
  sampled('startup', 'a new process, the median of several', (rounds) => 2 * rounds + 1, startUpTimes),
  sampled('bundle', 'all of core with its wasm, built by Vite', () => 1, bundleSizes),
];
