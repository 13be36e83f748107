// Barriers, shuffles, votes and lock-step code. warps.out is what an H100 prints.
#include <stdio.h>

__device__ unsigned results[256];
#define FULL 0xffffffffu
#define THREAD (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z))

__device__ unsigned mix(unsigned hash, unsigned value) { return (hash ^ value) * 16777619u; }

__global__ void shuffles() {
  unsigned hash = 1, value = THREAD * 7 + 3;
  for (int width = 1; width <= 32; width *= 2)
    for (int operand = -2; operand < 36; operand++) {
      hash = mix(hash, __shfl_sync(FULL, value, operand + THREAD % 3, width));
      hash = mix(hash, __shfl_up_sync(FULL, value, operand, width));
      hash = mix(hash, __shfl_down_sync(FULL, (float)value, operand, width));
      hash = mix(hash, __shfl_xor_sync(FULL, value * 1e6, operand, width));
      hash = mix(hash, __shfl_xor_sync(FULL, (long long)value << 32, operand, width) >> 32);
    }
  results[THREAD] = hash;
}

__global__ void votes() {
  if (THREAD % 5 == 4) return;
  const unsigned alive = __ballot_sync(FULL, 1), half = THREAD % 32 < 16 ? 0xffff : 0xffff0000;
  int same;
  unsigned hash = mix(alive, __ballot_sync(half, THREAD % 3 == 0));
  hash = mix(hash, __any_sync(alive, THREAD == 33) + 2 * __all_sync(FULL, THREAD < 40) + 4 * __uni_sync(half, THREAD < 8));
  hash = mix(hash, __match_any_sync(alive, THREAD / 6));
  hash = mix(hash, __match_all_sync(alive, THREAD / 48, &same));
  hash = mix(hash, same + __reduce_add_sync(alive, THREAD) + __reduce_min_sync(alive & half, 20 - (int)THREAD));
  hash = mix(hash, __reduce_max_sync(alive, THREAD) + __reduce_xor_sync(alive, THREAD * 9) + __reduce_or_sync(alive, THREAD));
  results[THREAD] = hash;
}

__global__ void activeLanes() {
  unsigned hash = __activemask();
  if (THREAD % 3 == 0)
    hash = mix(hash, __activemask());
  __syncwarp();
  results[THREAD] = mix(hash, __activemask());
}

__global__ void countingBarriers() {
  if (THREAD >= 70) return;
  unsigned hash = __syncthreads_count(THREAD % 4 == 1);
  hash = mix(hash, __syncthreads_and(THREAD < 70) + 2 * __syncthreads_and(THREAD < 69));
  results[THREAD] = mix(hash, __syncthreads_or(THREAD == 69) + 2 * __syncthreads_or(0));
}

// Every thread stores the flag before the barrier, so a compiler could take it for a local variable.
__global__ void sharedFlag() {
  __shared__ int found;
  found = 0;
  __syncthreads();
  if (THREAD == 17) found = 5;
  __syncthreads();
  results[THREAD] = found;
}

__global__ void lockStepSum() {
  __shared__ double parts[64];
  const int t = THREAD;
  parts[t] = t * t;
  __syncthreads();
  if (t < 32) {
    volatile double *p = parts;
    p[t] += p[t + 32]; p[t] += p[t + 16]; p[t] += p[t + 8];
    p[t] += p[t + 4];
    p[t] += p[t + 2];
    p[t] += p[t + 1];
    results[t] = p[0];
  }
}

__global__ void lockStepScan() {
  __shared__ volatile unsigned sums[64];
  const int t = THREAD, lane = t % 32;
  sums[t] = t + 1;
  for (int step = 1; step < 32; step *= 2)
    if (lane >= step) sums[t] += sums[t - step];
  results[t] = sums[t] + 1000 * sums[t | 31];
}

__global__ void spinning() {
  __shared__ volatile int turn;
  __shared__ int lock;
  if (THREAD == 0) turn = blockDim.x - 1, lock = 0;
  __syncthreads();
  while (turn != THREAD) {}
  turn = THREAD - 1;
  while (atomicCAS(&lock, 0, 1) != 0) {}
  ((volatile unsigned *)results)[0] += THREAD;
  __threadfence();
  atomicExch(&lock, 0);
}

__global__ void printing() {
  for (int pass = 0; pass < 2; pass++) printf("%d.%d ", pass, THREAD);
  __syncwarp();
  if (THREAD == 2) printf("only %c%s", 'o', "ne ");
  __syncwarp();
  printf("end%d ", THREAD);
  __syncthreads();
  if (THREAD != 0) return;
  const int used = printf("\n%5.2f|%-6d|%+e|%g|%llx|%hu|%#o|%%|%.3s|%a\n", 3.14159f, -42, 1e-7, 1e10, 1ull << 40, 65537, 8, "abcdef", 0.75);
  printf("%d %f %f\n", used, 1 / (double)THREAD, sqrtf(-1.0f - THREAD));
}

void show(const char *name) {
  unsigned values[256], zeros[256] = {}, hash = 1;
  cudaMemcpyFromSymbol(values, results, sizeof(values));
  cudaMemcpyToSymbol(results, zeros, sizeof(zeros));
  for (unsigned value : values) hash = (hash ^ value) * 16777619u;
  printf("%s: %u %u %u, hash %08x, %s\n", name, values[0], values[1], values[33], hash, cudaGetErrorName(cudaGetLastError()));
}

#define RUN(kernel, ...) kernel<<<1, dim3(__VA_ARGS__)>>>(), show(#kernel)

int main() {
  RUN(shuffles, 8, 4, 2);
  RUN(votes, 10, 7);
  RUN(activeLanes, 50);
  RUN(countingBarriers, 128);
  RUN(sharedFlag, 64);
  RUN(lockStepSum, 64);
  RUN(lockStepScan, 64);
  RUN(spinning, 64);
  RUN(printing, 4);
}
