// Turns a grey picture by 30 degrees. Drop a binary 8-bit PGM file on this page and
// give its name as the argument. Without one, the program draws a chessboard to turn.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

__global__ void turn(cudaTextureObject_t tex, unsigned char *out, int width, int height, float angle) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float dx = x + 0.5f - width / 2.0f, dy = y + 0.5f - height / 2.0f;
  float u = dx * cosf(angle) - dy * sinf(angle) + width / 2.0f;
  float v = dx * sinf(angle) + dy * cosf(angle) + height / 2.0f;
  out[y * width + x] = 255 * tex2D<float>(tex, u, v) + 0.5f;
}

// Reads a number of the header, after any comments, and the one blank that ends it.
int headerNumber(FILE *file) {
  int number = 0;
  while (fscanf(file, " #%*[^\n]%n", &number) == 0 && number) number = 0;
  return fscanf(file, "%d", &number) == 1 && isspace(getc(file)) ? number : 0;
}

int fail(const char *name) {
  fprintf(stderr, "%s is missing, or is not a binary 8-bit PGM file\n", name);
  return 1;
}

int main(int argc, char **argv) {
  int width = 320, height = 240;
  FILE *in = argc > 1 ? fopen(argv[1], "rb") : NULL;
  if (argc > 1) {
    if (!in || getc(in) != 'P' || getc(in) != '5') return fail(argv[1]);
    width = headerNumber(in), height = headerNumber(in);
    if (width < 1 || height < 1 || headerNumber(in) != 255) return fail(argv[1]);
  }
  unsigned char *pixels;
  cudaMallocManaged(&pixels, width * height);
  if (in && fread(pixels, width, height, in) != height) return fail(argv[1]);
  for (int i = 0; !in && i < width * height; i++) pixels[i] = (i % width / 40 + i / width / 40) % 2 ? 230 : 90;

  cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
  cudaResourceDesc resDesc = {cudaResourceTypeArray};
  cudaMallocArray(&resDesc.res.array.array, &format, width, height);
  cudaMemcpy2DToArray(resDesc.res.array.array, 0, 0, pixels, width, width, height, cudaMemcpyDefault);
  cudaTextureDesc texDesc = {};
  texDesc.addressMode[0] = texDesc.addressMode[1] = cudaAddressModeBorder;
  texDesc.filterMode = cudaFilterModeLinear;
  texDesc.readMode = cudaReadModeNormalizedFloat;
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);

  turn<<<dim3((width + 15) / 16, (height + 15) / 16), dim3(16, 16)>>>(tex, pixels, width, height, 0.5236f);
  printf("%d x %d pixels: %s\n", width, height, cudaGetErrorString(cudaDeviceSynchronize()));

  FILE *out = fopen("turned.pgm", "wb");
  fprintf(out, "P5 %d %d 255\n", width, height);
  fwrite(pixels, width, height, out);
  fclose(out);
}
