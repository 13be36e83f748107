// What subtexel costs before the first fetch.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Benchmark } from '../benchmark.js';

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

/** Start-up time and bundle size. */
export const FOOTPRINT: Benchmark[] = [
  {
    id: 'startup',
    title: 'a new process, the median of several',
    async run({ rounds }) {
      const starts = Array.from({ length: 2 * rounds + 1 }, coldStart);
      const median = (step: number) => starts.map((times) => times[step]).sort((a, b) => a - b)[rounds];
      const figures = [
        { name: 'import', value: median(0), unit: 'ms' },
        { name: 'first createRuntime()', value: median(1), unit: 'ms', limit: 20 },
        { name: 'second createRuntime()', value: median(2), unit: 'ms' },
      ];
      return { speeds: [], figures };
    },
  },
  {
    id: 'bundle',
    title: 'all of core with its wasm, built by Vite',
    async run() {
      const code = await bundleCore();
      const figures = [
        { name: 'minified', value: Buffer.byteLength(code) / 1000, unit: 'KB' },
        { name: 'gzipped', value: gzipSync(code).length / 1000, unit: 'KB', limit: 100 },
      ];
      return { speeds: [], figures };
    },
  },
];
