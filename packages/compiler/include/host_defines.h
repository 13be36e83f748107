// CUDA's qualifiers and predefined macros. Outside .cu files the qualifiers are empty, so that
// C and C++ files can share headers with kernels.
#pragma once

#ifdef __CUDA__

#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 88
#undef __CUDA_ARCH_LIST__
#define __CUDA_ARCH_LIST__ 900

// Clang defines __CUDA_ARCH__ as 1 in the device pass. An H100 has compute capability 9.0.
#ifdef __CUDA_ARCH__
#undef __CUDA_ARCH__
#define __CUDA_ARCH__ 900
#endif

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __constant__ __attribute__((constant))

// `used` and the ABI tags survive linking, which is how the loader recognises kernels, shared
// memory and managed variables.
#define __global__ __attribute__((global, used))
#define __managed__ __attribute__((device, abi_tag("managed")))
// The annotation stops the optimiser from turning a variable that every thread writes into a local one.
#define __shared__ __attribute__((shared, abi_tag("shared"), annotate("shared")))

// The bounds reach the launch as text. The second macro lets macros in them expand first.
#define __SUBTEXEL_TEXT(...) #__VA_ARGS__
#define __launch_bounds__(...) __attribute__((annotate("launch_bounds " __SUBTEXEL_TEXT(__VA_ARGS__))))

// __noinline__ needs no macro, as clang knows it as a keyword in CUDA.

#else

#define __host__
#define __device__
#define __constant__
#define __global__
#define __shared__
#define __managed__
#define __launch_bounds__(...)

#endif

#define __forceinline__ __inline__ __attribute__((always_inline))
#define __inline_hint__ __inline__
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)

// These only guide a GPU's register allocation and parameter passing.
#define __maxnreg__(count)
#define __grid_constant__

// Calling conventions, which are empty on every platform but Windows.
#define CUDARTAPI
#define CUDART_CB

// How the functions in these headers are declared: for kernels alone, or for both sides.
#define __SUBTEXEL_DEVICE static __device__ __forceinline__
#define __SUBTEXEL_HOST_DEVICE static __host__ __device__ __forceinline__
