// Turns a square image by an angle whose cosine and sine are c and s.
__global__ void rotate(cudaTextureObject_t image, float *out, int side, float c, float s) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= side || y >= side) return;
  float u = x - side / 2.0f, v = y - side / 2.0f;
  out[y * side + x] = tex2D<float>(image, (u * c - v * s) / side + 0.5f, (v * c + u * s) / side + 0.5f);
}
