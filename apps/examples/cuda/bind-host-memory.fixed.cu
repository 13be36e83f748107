// Reads eight floats through a texture reference. They are copied to the device first, and the reference
// is bound to that copy.
#include <stdio.h>

texture<float> tex;

__global__ void fetch(float *out) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  out[index] = tex1Dfetch(tex, index);
}

int main() {
  float values[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  float *deviceValues;
  cudaMalloc(&deviceValues, sizeof values);
  cudaMemcpy(deviceValues, values, sizeof values, cudaMemcpyHostToDevice);
  cudaBindTexture(NULL, tex, deviceValues, sizeof values);

  float *out;
  cudaMallocManaged(&out, sizeof values);
  fetch<<<2, 4>>>(out);
  cudaDeviceSynchronize();
  for (int i = 0; i < 8; i++) printf("%g%c", out[i], i < 7 ? ' ' : '\n');
}
