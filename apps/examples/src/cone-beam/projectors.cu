// The two projectors of circular cone-beam CT. The volume is the cube from -1 to 1, and the source circles the z axis.
#include <math_constants.h>

struct Scanner {
  float sourceDistance;
  int views;
  int pixels;  // along each side of the detector, which is scaled so that it passes through the axis
  float pixelSize;
  int voxels;  // along each side of the volume
};

// The cosine and sine of each view's angle. The source lies along (cos, sin, 0).
__constant__ float2 directions[MAX_VIEWS];

// One thread a detector pixel, one block a row, and blockIdx.y is the view. A ray is sampled where it crosses planes
// that are parallel to the detector. Border addressing reads zero outside the volume, so no ray needs clipping.
__global__ void forwardProject(cudaTextureObject_t volume, float *projections, Scanner s) {
  const float2 d = directions[blockIdx.y];
  const float u = (threadIdx.x + 0.5f - s.pixels / 2.0f) * s.pixelSize;
  const float v = (blockIdx.x + 0.5f - s.pixels / 2.0f) * s.pixelSize;
  const float half = s.voxels / 2.0f, step = 1 / half;

  float sum = 0;
  for (float depth = -CUDART_SQRT_TWO_F; depth < CUDART_SQRT_TWO_F; depth += step) {
    const float spread = 1 - depth / s.sourceDistance;
    const float x = d.x * depth - d.y * u * spread, y = d.y * depth + d.x * u * spread;
    sum += tex3D<float>(volume, half * (1 + x), half * (1 + y), half * (1 + v * spread));
  }
  const float stepLength = step * norm3df(s.sourceDistance, u, v) / s.sourceDistance;
  projections[(blockIdx.y * s.pixels + blockIdx.x) * s.pixels + threadIdx.x] = sum * stepLength;
}

// One thread a voxel. It gathers from every view, with the weights of Feldkamp, Davis and Kress.
__global__ void backProject(cudaTextureObject_t projections, float *volume, Scanner s) {
  const float x = (2 * threadIdx.x + 1.0f) / s.voxels - 1;
  const float y = (2 * blockIdx.x + 1.0f) / s.voxels - 1;
  const float z = (2 * blockIdx.y + 1.0f) / s.voxels - 1;

  float sum = 0;
  for (int view = 0; view < s.views; view++) {
    const float2 d = directions[view];
    const float magnification = s.sourceDistance / (s.sourceDistance - x * d.x - y * d.y);
    const float u = (y * d.x - x * d.y) * magnification / s.pixelSize + s.pixels / 2.0f;
    const float v = z * magnification / s.pixelSize + s.pixels / 2.0f;
    // Each view is one slice of the texture. Fetching at its centre keeps the neighbouring views from blending in.
    sum += magnification * magnification * tex3D<float>(projections, u, v, view + 0.5f);
  }
  volume[(blockIdx.y * s.voxels + blockIdx.x) * s.voxels + threadIdx.x] = sum * CUDART_PI_F / s.views;
}
