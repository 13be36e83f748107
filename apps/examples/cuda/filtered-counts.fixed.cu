// Counts hits with atomics, and reads the counts interpolated. The texture unit cannot filter 32-bit
// integers, so the kernel blends four point fetches itself.
#include <stdio.h>

texture<unsigned int, cudaTextureType2D> counts;

__global__ void count(unsigned int *cells, size_t stride) {
  atomicAdd(&cells[threadIdx.y * stride + threadIdx.x], threadIdx.x + 10 * threadIdx.y);
}

__global__ void interpolate(float x, float y, double *out) {
  // Texel centres lie at i + 0.5.
  float left = floorf(x - 0.5f) + 0.5f, top = floorf(y - 0.5f) + 0.5f;
  double a = x - left, b = y - top;
  double upper = (1 - a) * tex2D(counts, left, top) + a * tex2D(counts, left + 1, top);
  double lower = (1 - a) * tex2D(counts, left, top + 1) + a * tex2D(counts, left + 1, top + 1);
  *out = (1 - b) * upper + b * lower;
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
  cudaBindTexture2D(NULL, counts, cells, width, height, pitch);
  interpolate<<<1, 1>>>(1.0f, 1.0f, result);
  cudaDeviceSynchronize();
  printf("%g\n", *result);
}
