// Twists a texture of just 3 x 3 texels into a whirlpool. The texture unit does the
// rest: it mirrors the texels without end, and blends them in the right half of the
// picture.
#include <stdio.h>

const int SIZE = 512;

__global__ void draw(cudaTextureObject_t point, cudaTextureObject_t linear, uchar3 *picture) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float dx = x - SIZE / 2 + 0.5f, dy = y - SIZE / 2 + 0.5f;
  float depth = logf(hypotf(dx, dy)), turn = atan2f(dy, dx) / 3.14159265f;

  // Try other numbers here, and run it again.
  float u = 3 * turn + 1.5f * depth, v = 2 * turn - 1.5f * depth;
  float4 colour = tex2D<float4>(x < SIZE / 2 ? point : linear, u, v);
  picture[y * SIZE + x] = make_uchar3(255 * colour.x, 255 * colour.y, 255 * colour.z);
}

int main() {
  uchar4 texels[3][3] = {{{24, 28, 67}, {34, 117, 154}, {253, 243, 208}},
                         {{38, 70, 125}, {53, 163, 156}, {233, 198, 107}},
                         {{132, 201, 144}, {253, 243, 208}, {226, 73, 47}}};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 3, 3);
  cudaMemcpy2DToArray(array, 0, 0, texels, 12, 12, 3, cudaMemcpyHostToDevice);

  cudaResourceDesc resDesc = {cudaResourceTypeArray};
  resDesc.res.array.array = array;
  cudaTextureDesc texDesc = {};
  texDesc.addressMode[0] = texDesc.addressMode[1] = cudaAddressModeMirror;
  texDesc.readMode = cudaReadModeNormalizedFloat;
  texDesc.normalizedCoords = 1;
  cudaTextureObject_t point, linear;
  cudaCreateTextureObject(&point, &resDesc, &texDesc, NULL);
  texDesc.filterMode = cudaFilterModeLinear;
  cudaCreateTextureObject(&linear, &resDesc, &texDesc, NULL);

  uchar3 *picture;
  cudaMallocManaged(&picture, SIZE * SIZE * sizeof(uchar3));
  draw<<<dim3(SIZE / 16, SIZE / 16), dim3(16, 16)>>>(point, linear, picture);
  printf("%d fetches: %s\n", SIZE * SIZE, cudaGetErrorString(cudaDeviceSynchronize()));

  FILE *file = fopen("whirlpool.ppm", "wb");
  fprintf(file, "P6 %d %d 255\n", SIZE, SIZE);
  fwrite(picture, sizeof(uchar3), SIZE * SIZE, file);
  fclose(file);
}
