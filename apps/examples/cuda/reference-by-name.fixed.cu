// Looks a texture reference up by its address, which is how CUDA 5 and later know it.
#include <stdio.h>

texture<float, cudaTextureType2D> tex;

__global__ void fetch(float *out) { out[threadIdx.x] = tex2D(tex, threadIdx.x + 0.5f, 0.5f); }

int main() {
  float texels[2] = {10, 20};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 2, 1);
  cudaMemcpyToArray(array, 0, 0, texels, sizeof texels, cudaMemcpyHostToDevice);

  const textureReference *ref = NULL;
  cudaGetTextureReference(&ref, &tex);
  cudaBindTextureToArray(ref, array, &format);

  float *out;
  cudaMallocManaged(&out, sizeof texels);
  fetch<<<1, 2>>>(out);
  cudaDeviceSynchronize();
  printf("%g %g\n", out[0], out[1]);
}
