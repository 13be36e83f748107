// One kernel for each fetch function.
#pragma once

#include <map>
#include <string_view>

// The arguments of one fetch. Those that its function lacks are 0.
struct Arguments {
  float x, y, z, level;
  int layer, comp;
  float4 dPdx, dPdy;

  __device__ int index() const { return __float_as_int(x); }
};

using Kernel = void (*)(cudaTextureObject_t, const Arguments*, uint4*, int);

#define XYZ a.x, a.y, a.z
#define GRADIENTS_1D a.dPdx.x, a.dPdy.x
#define GRADIENTS_2D make_float2(a.dPdx.x, a.dPdx.y), make_float2(a.dPdy.x, a.dPdy.y)

#define FETCHES(FETCH)                                     \
  FETCH(tex1Dfetch, a.index())                             \
  FETCH(tex1D, a.x)                                        \
  FETCH(tex2D, a.x, a.y)                                   \
  FETCH(tex3D, XYZ)                                        \
  FETCH(tex1DLayered, a.x, a.layer)                        \
  FETCH(tex2DLayered, a.x, a.y, a.layer)                   \
  FETCH(texCubemap, XYZ)                                   \
  FETCH(texCubemapLayered, XYZ, a.layer)                   \
  FETCH(tex2Dgather, a.x, a.y, a.comp)                     \
  FETCH(tex1DLod, a.x, a.level)                            \
  FETCH(tex2DLod, a.x, a.y, a.level)                       \
  FETCH(tex3DLod, XYZ, a.level)                            \
  FETCH(tex1DLayeredLod, a.x, a.layer, a.level)            \
  FETCH(tex2DLayeredLod, a.x, a.y, a.layer, a.level)       \
  FETCH(texCubemapLod, XYZ, a.level)                       \
  FETCH(texCubemapLayeredLod, XYZ, a.layer, a.level)       \
  FETCH(tex1DGrad, a.x, GRADIENTS_1D)                      \
  FETCH(tex2DGrad, a.x, a.y, GRADIENTS_2D)                 \
  FETCH(tex3DGrad, XYZ, a.dPdx, a.dPdy)                    \
  FETCH(tex1DLayeredGrad, a.x, a.layer, GRADIENTS_1D)      \
  FETCH(tex2DLayeredGrad, a.x, a.y, a.layer, GRADIENTS_2D) \
  FETCH(texCubemapGrad, XYZ, a.dPdx, a.dPdy)               \
  FETCH(texCubemapLayeredGrad, XYZ, a.layer, a.dPdx, a.dPdy)

// The texture alone decides what the four words hold, so uint4 gives the bits of every format.
#define DEFINE_KERNEL(name, ...)                                                                                \
  __global__ void name##Kernel(cudaTextureObject_t texture, const Arguments* rows, uint4* results, int count) { \
    const int i = blockIdx.x * blockDim.x + threadIdx.x;                                                        \
    if (i >= count) return;                                                                                     \
    const Arguments a = rows[i];                                                                                \
    results[i] = name<uint4>(texture, __VA_ARGS__);                                                             \
  }
FETCHES(DEFINE_KERNEL)

#define NAME_KERNEL(name, ...) {#name, name##Kernel},
const std::map<std::string_view, Kernel> KERNELS = {FETCHES(NAME_KERNEL)};
