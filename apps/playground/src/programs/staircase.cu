// Walks in tiny steps from a texel that holds 0 toward one that holds 1. A linear
// filter rounds its weights to 256ths, so the result climbs a staircase, exactly as on
// a GPU.
#include <stdio.h>

__global__ void walk(cudaTextureObject_t tex) {
  for (int step = 0; step <= 16; step++) {
    float fraction = step / 1024.0f;
    float value = tex1D<float>(tex, 0.5f + fraction);
    printf("%.6f  %.6f  %g/256\n", fraction, value, 256 * value);
  }
}

int main() {
  float texels[2] = {0, 1};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resDesc = {cudaResourceTypeArray};
  cudaMallocArray(&resDesc.res.array.array, &format, 2);
  cudaMemcpy2DToArray(resDesc.res.array.array, 0, 0, texels, 8, 8, 1, cudaMemcpyHostToDevice);

  cudaTextureDesc texDesc = {};
  texDesc.addressMode[0] = cudaAddressModeClamp;
  texDesc.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);

  printf("ideal     hardware\n");
  walk<<<1, 1>>>(tex);
  cudaDeviceSynchronize();
}
