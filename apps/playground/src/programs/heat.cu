// Lets heat spread over a plate. Each step fetches from one array and writes the other
// through a surface. A linear fetch at a texel's corner averages four texels, so four
// fetches blur nine.
#include <stdio.h>

const int SIZE = 96;

__global__ void spread(cudaTextureObject_t from, cudaSurfaceObject_t to) {
  int x = threadIdx.x, y = blockIdx.x;
  float heat = (tex2D<float>(from, x, y) + tex2D<float>(from, x + 1, y) +
                tex2D<float>(from, x, y + 1) + tex2D<float>(from, x + 1, y + 1)) / 4;
  if (fabsf(hypotf(x - 40, y - 44) - 22) < 1) heat = 60;
  if (hypotf(x - 74, y - 72) < 4) heat = 100;
  surf2Dwrite(heat, to, x * sizeof(float), y);
}

int main() {
  static float plate[SIZE][SIZE];
  cudaArray_t arrays[2];
  cudaTextureObject_t textures[2];
  cudaSurfaceObject_t surfaces[2];
  for (int i = 0; i < 2; i++) {
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMallocArray(&arrays[i], &format, SIZE, SIZE, cudaArraySurfaceLoadStore);
    cudaMemcpy2DToArray(arrays[i], 0, 0, plate, sizeof *plate, sizeof *plate, SIZE, cudaMemcpyHostToDevice);
    cudaResourceDesc resDesc = {cudaResourceTypeArray};
    resDesc.res.array.array = arrays[i];
    cudaTextureDesc texDesc = {};
    texDesc.addressMode[0] = texDesc.addressMode[1] = cudaAddressModeBorder;
    texDesc.filterMode = cudaFilterModeLinear;
    cudaCreateTextureObject(&textures[i], &resDesc, &texDesc, NULL);
    cudaCreateSurfaceObject(&surfaces[i], &resDesc);
  }

  for (int step = 0; step < 120; step++) spread<<<SIZE, SIZE>>>(textures[step % 2], surfaces[1 - step % 2]);
  cudaMemcpy2DFromArray(plate, sizeof *plate, arrays[0], 0, 0, sizeof *plate, SIZE, cudaMemcpyDeviceToHost);
  printf("The middle of the ring has warmed to %g.\n", plate[44][40]);

  // A .npy file is a signature, the header's length, a header of that length, and the values.
  char header[118];
  snprintf(header, sizeof header, "{'descr': '<f4', 'fortran_order': False, 'shape': (%d, %d)}", SIZE, SIZE);
  FILE *file = fopen("heat.npy", "wb");
  fwrite("\x93NUMPY\1\0\x76\0", 1, 10, file);
  fprintf(file, "%-117s\n", header);
  fwrite(plate, sizeof plate, 1, file);
  fclose(file);
}
