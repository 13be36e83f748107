import { runProgram } from '@subtexel/compiler';
import { describe, expect, test } from 'vitest';
import { fixture } from './support/run.js';

const read = (name) => fixture(`library/${name}`);
const HEADERS = { 'record.h': read('record.h'), 'inputs.h': read('inputs.h') };

async function outputOf(files, options) {
  const { status, stdout, stderr } = await runProgram({ files, ...options });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const runRecorded = (name, options) => outputOf({ 'main.cu': read(`${name}.cu`), ...HEADERS }, options);

describe('results equal those of an H100, bit for bit', () => {
  const PROGRAMS = [
    'casts',
    'operators',
    'rounding',
    'integers',
    'exact_math',
    'half',
    'complex',
    'atomics',
    'fast_divide',
  ];
  test.each([...PROGRAMS, 'host_side'])('%s', async (name) => {
    expect(await runRecorded(name)).toBe(read(`${name}.out`));
  });

  test.each([1, 2])('groups and contended atomics on %i threads', async (threads) => {
    expect(await runRecorded('groups', { threads })).toBe(read('groups.out'));
  });
});

/** The rows of inexact_math.cu's output: an expression, and its values as printed. */
function rowsOf(output) {
  const lines = output.trimEnd().split('\n');
  return lines.map((line) => line.split(': ')).map(([name, values]) => ({ name, values: values.split(' ') }));
}

test("the inexact functions are close to an H100's, and have its infinities and NaNs", async () => {
  const ours = rowsOf(await runRecorded('inexact_math'));
  const recorded = rowsOf(read('inexact_math.out'));
  expect(ours.map(({ name }) => name)).toEqual(recorded.map(({ name }) => name));
  const far = recorded.flatMap(({ name, values }, row) => {
    // CUDA bounds the absolute error of the fast intrinsics and the Bessel functions, and the relative error of the rest.
    const floor = /^(__|[jy][01])/.test(name) ? 10 : 0;
    const precision = name.includes('(double)') ? 2e-11 : 1e-6;
    return values.flatMap((expected, column) => {
      const actual = ours[row].values[column];
      const close = Math.abs(actual - expected) <= precision * Math.max(Math.abs(expected), floor);
      return actual === expected || close ? [] : [{ name, column, expected, actual }];
    });
  });
  expect(far).toEqual([]);
});

describe('the headers', () => {
  test.each(['main.c', 'main.cpp'])('compile in %s, and leave min and rsqrtf to the program', async (name) => {
    const source = `
      #include <cuComplex.h>
      #include <cuda_fp16.h>
      #include <cuda_runtime.h>
      #include <math_constants.h>
      #include <stdio.h>
      static int min(int a, int b) { return a < b ? a : b; }
      static float rsqrtf(float x) { return 1 / sqrtf(x); }
      int main() { printf("%d %g %g", min(make_int2(7, 8).y, sizeof(__half2_raw)), rsqrtf(4), cuCabsf(make_cuComplex(3, 4))); }`;
    expect(await outputOf({ [name]: source })).toBe('4 0.5 5');
  });

  test('let a C++11 program define what older CUDA lacked', async () => {
    const source = `
      #include <cooperative_groups/scan.h>
      #include <cuda_fp16.h>
      #include <stdio.h>
      __device__ double atomicAdd(double *, double) { return 1; }
      __device__ float saturate(float) { return 2; }
      __device__ half operator+(const half &, const half &) { return 3; }
      __global__ void kernel() {
        double sum = 0;
        uint fromLinux = 4;
        printf("%g %g %g %u", atomicAdd(&sum, 9.0), saturate(9.0f), (float)(half(9) + half(9)), fromLinux);
      }
      int main() { kernel<<<1, 1>>>(); return cudaDeviceSynchronize(); }`;
    expect(await outputOf({ 'main.cu': source }, { std: 'c++11' })).toBe('1 2 3 4');
  });

  test.each(['this_grid().sync()', 'coalesced_threads()', 'tiled_partition<64>(this_thread_block())'])(
    'name %s as unsupported',
    async (call) => {
      const source = `#include <cooperative_groups.h>
        using namespace cooperative_groups;
        __global__ void kernel() { ${call}; }
        int main() { kernel<<<1, 64>>>(); }`;
      const { status, stderr } = await runProgram({ files: { 'main.cu': source } });
      expect(stderr).toMatch(/error: .*subtexel does not support/);
      expect(stderr).toContain('main.cu:3:');
      expect(status).toBe(1);
    },
  );
});
