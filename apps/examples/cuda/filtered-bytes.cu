// Blends a black and an orange pixel, and prints 0 0 0 0. A linear filter needs a texture that returns
// floats, so the texture object was never created, and nobody looked at the status.
#include <stdio.h>

__global__ void blend(cudaTextureObject_t image, uchar4 *out) {
  *out = tex2D<uchar4>(image, 1.0f, 0.5f);
}

int main() {
  uchar4 pixels[2] = {{0, 0, 0, 255}, {254, 128, 0, 255}};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 2, 1);
  cudaMemcpy2DToArray(array, 0, 0, pixels, sizeof pixels, sizeof pixels, 1, cudaMemcpyHostToDevice);

  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = array;
  cudaTextureDesc texDesc = {};
  texDesc.addressMode[0] = texDesc.addressMode[1] = cudaAddressModeClamp;
  texDesc.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);

  uchar4 *colour;
  cudaMallocManaged(&colour, sizeof(uchar4));
  blend<<<1, 1>>>(tex, colour);
  cudaDeviceSynchronize();
  printf("%d %d %d %d\n", colour->x, colour->y, colour->z, colour->w);
}
