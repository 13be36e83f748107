// Complex numbers as float2 and double2, for C and C++.
#pragma once

#include "vector_functions.h"

#include <math.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

// Division and magnitude scale their operands first, so that no square overflows.
#define __SUBTEXEL_COMPLEX(Complex, T, f, largestFinite)                                                           \
  __SUBTEXEL_HOST_DEVICE Complex make_##Complex(T real, T imaginary) { return make_##T##2(real, imaginary); }      \
  __SUBTEXEL_HOST_DEVICE T cuCreal##f(Complex z) { return z.x; }                                                   \
  __SUBTEXEL_HOST_DEVICE T cuCimag##f(Complex z) { return z.y; }                                                   \
  __SUBTEXEL_HOST_DEVICE Complex cuConj##f(Complex z) { return make_##Complex(z.x, -z.y); }                        \
  __SUBTEXEL_HOST_DEVICE Complex cuCadd##f(Complex a, Complex b) { return make_##Complex(a.x + b.x, a.y + b.y); }  \
  __SUBTEXEL_HOST_DEVICE Complex cuCsub##f(Complex a, Complex b) { return make_##Complex(a.x - b.x, a.y - b.y); }  \
  __SUBTEXEL_HOST_DEVICE Complex cuCmul##f(Complex a, Complex b) {                                                 \
    return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                           \
  }                                                                                                                \
  __SUBTEXEL_HOST_DEVICE Complex cuCfma##f(Complex a, Complex b, Complex c) {                                      \
    return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);                               \
  }                                                                                                                \
  __SUBTEXEL_HOST_DEVICE Complex cuCdiv##f(Complex a, Complex b) {                                                 \
    T scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                                                                   \
    Complex top = make_##Complex(a.x * scale, a.y * scale), bottom = make_##Complex(b.x * scale, b.y * scale);     \
    Complex product = cuCmul##f(top, cuConj##f(bottom));                                                           \
    T reciprocal = 1 / (bottom.x * bottom.x + bottom.y * bottom.y);                                                \
    return make_##Complex(product.x * reciprocal, product.y * reciprocal);                                         \
  }                                                                                                                \
  __SUBTEXEL_HOST_DEVICE T cuCabs##f(Complex z) {                                                                  \
    T x = fabs##f(z.x), y = fabs##f(z.y), larger = x > y ? x : y, smaller = x > y ? y : x;                         \
    if (larger == 0 || larger > largestFinite || smaller > largestFinite) return x + y;                            \
    T ratio = smaller / larger;                                                                                    \
    return larger * sqrt##f(1 + ratio * ratio);                                                                    \
  }

__SUBTEXEL_COMPLEX(cuFloatComplex, float, f, __FLT_MAX__)
__SUBTEXEL_COMPLEX(cuDoubleComplex, double, , __DBL_MAX__)
#undef __SUBTEXEL_COMPLEX

__SUBTEXEL_HOST_DEVICE cuComplex make_cuComplex(float real, float imaginary) { return make_float2(real, imaginary); }
__SUBTEXEL_HOST_DEVICE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) { return make_double2(z.x, z.y); }
__SUBTEXEL_HOST_DEVICE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) { return make_float2((float)z.x, (float)z.y); }
