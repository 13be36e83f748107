// The built-in variables that tell a thread where it is in its launch.
#pragma once

#include "vector_types.h"

#ifdef __CUDACC__
// The scheduler sets them before it runs each thread. The ABI tag gives each worker its own copy.
extern const __device__ __attribute__((abi_tag("shared"))) uint3 threadIdx;
extern const __device__ __attribute__((abi_tag("shared"))) uint3 blockIdx;
extern const __device__ __attribute__((abi_tag("shared"))) dim3 blockDim;
extern const __device__ __attribute__((abi_tag("shared"))) dim3 gridDim;

constexpr int warpSize = 32;
#endif
