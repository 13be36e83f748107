import { expect, test } from 'vitest';
import { runSource } from '../support/run.js';

// Each kernel is one line, so that a finding's line names it.
const RACY = {
  haloWithoutBarrier: '__shared__ int s[64]; s[t] = t; out[t] = s[(t + 32) % 64];',
  reductionInLockStep:
    '__shared__ int s[64]; s[t] = t; __syncthreads(); for (int n = 16; n; n /= 2) if (t < n) s[t] += s[t + n]; out[t] = s[t];',
  tileReusedTooSoon:
    '__shared__ int s[64]; for (int i = 0; i < n; i++) { s[t] = out[t] + i; __syncthreads(); out[t] = s[63 - t]; }',
  binsClearedTooLate: '__shared__ int s[64]; s[t] = 0; atomicAdd(&s[63 - t], 1); __syncthreads(); out[t] = s[t];',
  totalReadTooSoon: '__shared__ int s; if (!t) s = 0; __syncthreads(); atomicAdd(&s, t); if (!t) *out = s;',
  dynamicBytes: 'extern __shared__ char bytes[]; bytes[t] = t; out[t] = bytes[t ^ 1];',
  warpBarrierAcrossWarps: '__shared__ int s[64]; s[t] = t; __syncwarp(); out[t] = s[63 - t];',
  lastBlockOnly: '__shared__ int s[64]; s[t] = t; if (blockIdx.x < 8) __syncthreads(); out[t] = s[63 - t];',
};
const SOUND = {
  barrier: '__shared__ int s[64]; s[t] = t; __syncthreads(); out[t] = s[63 - t];',
  warpBarrier: '__shared__ int s[64]; s[t] = t; __syncwarp(); out[t] = s[t ^ 31];',
  ownBytes: '__shared__ char s[64 * 3]; for (int i = 0; i <= n; i++) s[64 * i + t] = i; out[t] = s[64 * n + t];',
  volatileLockStep:
    '__shared__ int s[64]; volatile int *v = s; s[t] = t; __syncthreads(); if (t < 32) for (int n = 32; n; n /= 2) v[t] += v[t + n]; if (!t) *out = s[0];',
  oneFlag: '__shared__ int s; if (!t) s = 0; __syncthreads(); if (t % n) s = 1; __syncthreads(); out[t] = s;',
  sameValue: '__shared__ int s[4]; for (int i = 0; i < 4; i++) s[i] = i * n; out[t] = s[t % 4];',
  lock: '__shared__ int lock, s; if (!t) lock = s = 0; __syncthreads(); while (atomicCAS(&lock, 0, 1)) {} s++; atomicExch(&lock, 0); __syncthreads(); *out = s;',
  lastOneOut:
    '__shared__ int done, s[64]; if (!t) done = 0; __syncthreads(); s[t] = t; __threadfence_block(); if (atomicAdd(&done, 1) == 63) *out = s[n];',
  printing: '__shared__ int s[64]; s[t] = t; if (t < 2 && !blockIdx.x) printf("%d", s[t]);',
};

const KERNELS = Object.entries({ ...RACY, ...SOUND });
const SOURCE = `${KERNELS.map(([name, body]) => `__global__ void ${name}(int *out, int n) { int t = threadIdx.x; ${body} }`).join('\n')}
  int main() {
    int *out;
    cudaMalloc(&out, 256);
    ${KERNELS.map(([name]) => `${name}<<<9, 64, 64>>>(out, 2);`).join('\n')}
    cudaDeviceSynchronize();
  }`;

test.each([1, 2])('races on shared memory are found, and only they, on %i threads', async (threads) => {
  const { diagnostics } = await runSource(SOURCE, { threads });
  expect(diagnostics.map(({ id, kernel, line }) => [id, kernel, line])).toEqual(
    Object.keys(RACY).map((name, index) => ['shared-memory-race', name, index + 1]),
  );
  expect(diagnostics[0]).toMatchObject({
    message: expect.stringContaining('this thread writes shared memory that threadIdx (0, 0, 0) reads at main.cu:1'),
    help: 'put __syncthreads() between the two',
    threadIdx: { x: 32 },
  });
  expect(diagnostics[1].help).toContain('__syncwarp()');
});
