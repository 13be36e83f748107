// Binds the reference at file scope itself, which is the only one that exists on the device. The bind
// fails in the same way if the code was built for another GPU: try --arch sm_20 --compute-capability 1.1.
#include <stdio.h>

texture<float, cudaTextureType2D> tex;

__global__ void fetch(float *out) { out[threadIdx.x] = tex2D(tex, threadIdx.x + 0.5f, 0.5f); }

void upload(texture<float, cudaTextureType2D> &target, const float *texels, int width) {
  cudaArray_t array;
  cudaMallocArray(&array, &target.channelDesc, width, 1);
  cudaMemcpyToArray(array, 0, 0, texels, width * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTextureToArray(target, array);
}

int main() {
  float texels[2] = {10, 20};
  upload(tex, texels, 2);

  float *out;
  cudaMallocManaged(&out, sizeof texels);
  fetch<<<1, 2>>>(out);
  cudaDeviceSynchronize();
  printf("%g %g\n", out[0], out[1]);
}
