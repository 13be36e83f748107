// Counts hits with atomics, reads the counts interpolated, and prints 0. The texture unit cannot filter
// 32-bit integers. The bind succeeds, and the launch fails.
#include <stdio.h>

texture<unsigned int, cudaTextureType2D> counts;

__global__ void count(unsigned int *cells, size_t stride) {
  atomicAdd(&cells[threadIdx.y * stride + threadIdx.x], threadIdx.x + 10 * threadIdx.y);
}

__global__ void interpolate(float x, float y, double *out) {
  *out = tex2D(counts, x, y);
}

int main() {
  const int width = 4, height = 2;
  unsigned int *cells;
  size_t pitch;
  cudaMallocPitch(&cells, &pitch, width * sizeof *cells, height);
  cudaMemset(cells, 0, pitch * height);
  count<<<3, dim3(width, height)>>>(cells, pitch / sizeof *cells);

  double *result;
  cudaMallocManaged(&result, sizeof *result);
  *result = 0;
  counts.filterMode = cudaFilterModeLinear;
  cudaBindTexture2D(NULL, counts, cells, width, height, pitch);
  interpolate<<<1, 1>>>(1.0f, 1.0f, result);
  cudaDeviceSynchronize();
  printf("%g\n", *result);
}
