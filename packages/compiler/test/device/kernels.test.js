import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import entries from '../../../core/catalog/device-code.js';
import { programsOf } from '../../../core/catalog/index.js';
import { runSource } from '../support/run.js';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

test('barriers, warp functions, lock-step code and printf give what an H100 prints', async () => {
  const { stdout, stderr } = await runSource(read('warps.cu'));
  expect(stderr).toBe('');
  expect(stdout).toBe(read('warps.out'));
});

describe("the examples of the kernels' diagnostics", () => {
  // One program holds them all, and its argument picks one.
  const examples = Object.values(entries).flatMap(({ example }) => Object.values(programsOf(example, 'cuda')));
  const source = `${examples.map((text, i) => `namespace example${i} {${text.replace('int main', 'void run')}}`).join('\n')}
    int main(int, char **argv) {
      void (*const all[])() = {${examples.map((_, i) => `example${i}::run`)}};
      all[atoi(argv[1])]();
      cudaError_t status = cudaDeviceSynchronize();
      fprintf(stderr, "%s\\n", cudaGetErrorName(status));
    }`;
  const run = (index, options) => runSource(source, { args: [String(index)], ...options });
  const ids = Object.keys(entries);
  /** Those that a GPU survives are missing. */
  const STATUSES = {
    'host-pointer-in-kernel': 'cudaErrorIllegalAddress',
    'illegal-address': 'cudaErrorIllegalAddress',
    'misaligned-address': 'cudaErrorMisalignedAddress',
    'kernel-stack-overflow': 'cudaErrorIllegalAddress',
    'kernel-assertion-failed': 'cudaErrorAssert',
    'kernel-trap': 'cudaErrorLaunchFailure',
    deadlock: 'cudaErrorLaunchTimeout',
    'endless-wait': 'cudaErrorLaunchTimeout',
    'invalid-kernel-free': 'cudaErrorIllegalAddress',
  };

  test.each(ids.map((id, index) => [id, 2 * index]))('%s', async (id, index) => {
    const failing = await run(index);
    expect(new Set(failing.diagnostics.map((finding) => finding.id)), failing.stderr).toEqual(new Set([id]));
    const [{ line, kernel, blockIdx, threadIdx }] = failing.diagnostics;
    // The line is in this example's device code, which comes before its host code.
    const before = source.split('\n').slice(0, line).join('\n');
    expect(before.match(/namespace \w+|void run/g).at(-1)).toBe(`namespace example${index}`);
    expect([kernel, blockIdx.y, threadIdx.y]).toEqual([`example${index}::kernel`, 0, 0]);
    expect(failing.stderr.trim().split('\n').at(-1)).toBe(STATUSES[id] ?? 'cudaSuccess');
    expect((await run(index + 1)).stderr).toBe('cudaSuccess\n');
  });
});
