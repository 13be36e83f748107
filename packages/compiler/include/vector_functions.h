// make_float4 and the other functions that build a vector from its components.
#pragma once

#include "vector_types.h"

#define __SUBTEXEL_MAKE_VECTOR(type, parameters, ...)       \
  __SUBTEXEL_HOST_DEVICE type make_##type parameters {      \
    type vector = {__VA_ARGS__};                            \
    return vector;                                          \
  }

#define __SUBTEXEL_MAKE_VECTORS(name, T)                    \
  __SUBTEXEL_MAKE_VECTOR(name##1, (T x), x)                 \
  __SUBTEXEL_MAKE_VECTOR(name##2, (T x, T y), x, y)         \
  __SUBTEXEL_MAKE_VECTOR(name##3, (T x, T y, T z), x, y, z) \
  __SUBTEXEL_MAKE_VECTOR(name##4, (T x, T y, T z, T w), x, y, z, w)

#define __SUBTEXEL_MAKE_WIDE_VECTORS(name, T)                           \
  __SUBTEXEL_MAKE_VECTOR(name##4_16a, (T x, T y, T z, T w), x, y, z, w) \
  __SUBTEXEL_MAKE_VECTOR(name##4_32a, (T x, T y, T z, T w), x, y, z, w)

__SUBTEXEL_VECTOR_FAMILIES(__SUBTEXEL_MAKE_VECTORS)
__SUBTEXEL_WIDE_VECTOR_FAMILIES(__SUBTEXEL_MAKE_WIDE_VECTORS)

#undef __SUBTEXEL_MAKE_VECTOR
#undef __SUBTEXEL_MAKE_VECTORS
#undef __SUBTEXEL_MAKE_WIDE_VECTORS
