// The fast approximations. They have the GPU's special cases, and all but __fdividef have more accurate last bits.
#pragma once

#include "standard_library.h"

__SUBTEXEL_DEVICE float __sinf(float x) { return sinf(x); }
__SUBTEXEL_DEVICE float __cosf(float x) { return cosf(x); }
__SUBTEXEL_DEVICE float __tanf(float x) { return tanf(x); }
__SUBTEXEL_DEVICE float __tanhf(float x) { return tanhf(x); }
__SUBTEXEL_DEVICE void __sincosf(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }

// The hardware has only the exponential and the logarithm to base 2, so __powf of a negative number
// is NaN even for a whole power.
__SUBTEXEL_DEVICE float __log2f(float x) { return log2f(x); }
__SUBTEXEL_DEVICE float __logf(float x) { return log2f(x) * (float)M_LN2; }
__SUBTEXEL_DEVICE float __log10f(float x) { return log2f(x) * (float)(M_LN2 / M_LN10); }
__SUBTEXEL_DEVICE float __expf(float x) { return exp2f(x * (float)M_LOG2E); }
__SUBTEXEL_DEVICE float __exp10f(float x) { return exp2f(x * (float)(M_LN10 / M_LN2)); }
__SUBTEXEL_DEVICE float __powf(float x, float y) { return exp2f(y * log2f(x)); }

#ifdef __CUDACC__
// The GPU's approximate reciprocal, which the texture engine has because cubemaps use it too.
extern "C" __device__ __attribute__((const, import_module("device"), import_name("reciprocal"))) float
__subtexel_reciprocal(float magnitude);

// This one has the GPU's bits, since projectors and ray marchers compute their coordinates with it. The hardware
// multiplies by the reciprocal, after it has scaled up a subnormal divisor. nvcc computes a constant's reciprocal itself.
__SUBTEXEL_DEVICE float __fdividef(float a, float b) {
  if ((__builtin_constant_p(b) && fabsf(b) <= 0x1p126f) || b != b) return a * (1 / b);
  if (fabsf(b) < 0x1p-126f) a *= 0x1p24f, b *= 0x1p24f;
  return a * copysignf(__subtexel_reciprocal(fabsf(b)), b);
}
#endif

// NaN gives 0.
__SUBTEXEL_DEVICE float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

// The older spelling is a template, so that a program may define its own.
template <class = void> __SUBTEXEL_DEVICE float saturate(float x) { return __saturatef(x); }
