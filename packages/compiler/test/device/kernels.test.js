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

test('long polling and deep recursion run to their end, and launch bounds are kept', async () => {
  const { stdout, stderr } = await runSource(String.raw`
    #include <cassert>
    #include <cstdio>
    __device__ volatile int step = 1;
    __device__ int flag;
    __global__ void pollsForLong(long long cycles) {
      long long count = 0;
      for (long long start = clock64(); clock64() - start < cycles; atomicExch(&flag, 1)) count += step;
      assert(count > 0);
      std::printf("polled\n");
    }
    __device__ __noinline__ int descend(int n, volatile int *parent) {
      int own[64] = {n};
      return n ? descend(n - 1, own) + *parent : 0;
    }
    __global__ void recurses(int n) { printf("%d\n", descend(n, &flag)); }
    #define THREADS (2 * 32)
    __global__ void __launch_bounds__(THREADS, 2) bounded() {}
    int main() {
      pollsForLong<<<1, 1>>>(5'000'000'000);
      cudaDeviceSetLimit(cudaLimitStackSize, 200'000);
      recurses<<<1, 1>>>(500);
      bounded<<<1, 64>>>();
      printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
      bounded<<<1, 65>>>();
    }`);
  expect(stdout).toBe('polled\n125250\ncudaSuccess\n');
  expect(stderr).toMatch(
    /^main.cu:25: error\[invalid-launch].*__launch_bounds__.* is 65, but must be from 1 to 64\n.*\n.*\n$/,
  );
});

test('a barrier across the grid, spinning on volatile memory, is reported and does not hang', async () => {
  const { diagnostics } = await runSource(`__device__ volatile int arrived;
    __global__ void meet() {
      if (threadIdx.x == 0) {
        atomicAdd((int *)&arrived, 1);
        while (arrived < gridDim.x) {}
      }
      __syncthreads();
    }
    int main() { meet<<<4, 64>>>(); }`);
  expect(diagnostics).toMatchObject([{ id: 'endless-wait', line: 5, threadIdx: { x: 0 } }]);
});

test('a string that fills its allocation can be printed, and one with no end is reported', async () => {
  const source = String.raw`__global__ void show(char *text) { printf("%s|%8s|", text, text); }
    int main(int, char **argv) {
      char *text;
      cudaMalloc(&text, 6);
      cudaMemcpy(text, argv[1], 6, cudaMemcpyHostToDevice);
      show<<<1, 1>>>(text);
      cudaDeviceSynchronize();
    }`;
  expect(await runSource(source, { args: ['hello'] })).toMatchObject({ stdout: 'hello|   hello|', stderr: '' });
  const { diagnostics } = await runSource(source, { args: ['hello!'] });
  expect(diagnostics[0]).toMatchObject({ id: 'kernel-out-of-bounds', line: 1 });
});
