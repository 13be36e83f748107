import { expect, test } from 'vitest';
import { runSource } from '../support/run.js';

const SOURCE = String.raw`#include <stdio.h>
__global__ void sum(float *p, int from) {
  const float4 v = *(float4 *)(p + from);
  p[16] = v.x + v.y + v.z + v.w;
}
__global__ void fill(float *p, int to) {
  *(float2 *)(p + to) = make_float2(p[0], 2);
}
int main(int, char **argv) {
  float *p;
  cudaMalloc(&p, 128);
  sum<<<1, 1>>>(p, atoi(argv[1]));
  fill<<<1, 1>>>(p, atoi(argv[2]));
  puts(cudaGetErrorName(cudaDeviceSynchronize()));
}`;

test.each([
  ['4 2', 'cudaSuccess', undefined],
  ['1 2', 'cudaErrorMisalignedAddress', 3],
  ['2 2', 'cudaErrorMisalignedAddress', 3],
  ['4 3', 'cudaErrorMisalignedAddress', 7],
])('a float4 and a float2 at the floats %s give %s', async (offsets, status, line) => {
  const { stdout, diagnostics } = await runSource(SOURCE, { args: offsets.split(' ') });
  expect(stdout).toBe(`${status}\n`);
  expect(diagnostics[0]?.line).toBe(line);
});
