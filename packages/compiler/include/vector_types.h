// CUDA's vector types (char1 to double4) and dim3, with CUDA's sizes and alignments.
#pragma once

#include "host_defines.h"

// One row for each family: its name and the type of its components.
#define __SUBTEXEL_VECTOR_FAMILIES(row) \
  row(char, signed char)                \
  row(uchar, unsigned char)             \
  row(short, short)                     \
  row(ushort, unsigned short)           \
  row(int, int)                         \
  row(uint, unsigned int)               \
  row(long, long)                       \
  row(ulong, unsigned long)             \
  row(longlong, long long)              \
  row(ulonglong, unsigned long long)    \
  row(float, float)                     \
  row(double, double)

// The families whose four-component vector also comes with a stated alignment, as in double4_32a.
#define __SUBTEXEL_WIDE_VECTOR_FAMILIES(row) \
  row(long, long)                            \
  row(ulong, unsigned long)                  \
  row(longlong, long long)                   \
  row(ulonglong, unsigned long long)         \
  row(double, double)

// Vectors of two and four components are aligned to their size, up to 16 bytes.
#define __SUBTEXEL_VECTOR_TYPES(name, T)                                                               \
  typedef struct name##1 { T x; } name##1;                                                             \
  typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2;                                 \
  typedef struct name##3 { T x, y, z; } name##3;                                                       \
  typedef struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; } name##4;

#define __SUBTEXEL_WIDE_VECTOR_TYPES(name, T)                                \
  typedef struct __align__(16) name##4_16a { T x, y, z, w; } name##4_16a;    \
  typedef struct __align__(32) name##4_32a { T x, y, z, w; } name##4_32a;

__SUBTEXEL_VECTOR_FAMILIES(__SUBTEXEL_VECTOR_TYPES)
__SUBTEXEL_WIDE_VECTOR_FAMILIES(__SUBTEXEL_WIDE_VECTOR_TYPES)

#undef __SUBTEXEL_VECTOR_TYPES
#undef __SUBTEXEL_WIDE_VECTOR_TYPES

typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned int x = 1, unsigned int y = 1, unsigned int z = 1) : x(x), y(y), z(z) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;
