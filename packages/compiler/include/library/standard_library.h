// The standard headers that nvcc includes by itself, with their maths and memory functions
// callable from kernels.
#pragma once

#include "floats.h"

// In kernels, these functions are inline and treat NaNs and overflow as a GPU does. The C++
// overloads reach them through the builtins that libc++ calls.
#ifdef __CUDA_ARCH__
#define __builtin_fminf ::__subtexel::minimum<float>
#define __builtin_fmin ::__subtexel::minimum<double>
#define __builtin_fmaxf ::__subtexel::maximum<float>
#define __builtin_fmax ::__subtexel::maximum<double>
#define __builtin_roundf ::__subtexel::roundHalfAway
#define __builtin_round ::__subtexel::roundHalfAway
#define __builtin_fmaf ::__subtexel::fusedMultiplyAdd
#define __builtin_lrintf(x) (long)__builtin_rintf(x)
#define __builtin_llrintf(x) (long long)__builtin_rintf(x)
#define __builtin_lroundf(x) (long)::__subtexel::roundHalfAway(x)
#define __builtin_llroundf(x) (long long)::__subtexel::roundHalfAway(x)
#endif

// <utility> is among these because <cmath> declares a part of it.
#pragma clang force_cuda_host_device begin
#include <cmath>
#include <cstdlib>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utility>
#pragma clang force_cuda_host_device end

// Programs written for Linux expect `uint` and INT_MAX to come with the headers above.
#include <ctype.h>
#include <limits.h>
#include <new>
#include <stdint.h>
#include <sys/types.h>
#include <time.h>

__device__ inline void *operator new(size_t, void *place) noexcept { return place; }
__device__ inline void *operator new[](size_t, void *place) noexcept { return place; }
__device__ inline void operator delete(void *, void *) noexcept {}
__device__ inline void operator delete[](void *, void *) noexcept {}

#ifdef __CUDA_ARCH__
#undef __builtin_fminf
#undef __builtin_fmin
#undef __builtin_fmaxf
#undef __builtin_fmax
#undef __builtin_roundf
#undef __builtin_round
#undef __builtin_fmaf
#undef __builtin_lrintf
#undef __builtin_llrintf
#undef __builtin_lroundf
#undef __builtin_llroundf

// A gnu_inline definition takes the place of the C library's function in every call.
#define __SUBTEXEL_REPLACE extern "C" __host__ __device__ __forceinline__ __attribute__((gnu_inline))

// A GPU's frexp gives the exponent 0 for infinity, and its remquo keeps three bits of the quotient.
#define __SUBTEXEL_REPLACE_MATH(T, f)                                                            \
  __SUBTEXEL_REPLACE T fmin##f(T a, T b) { return __subtexel::minimum(a, b); }                   \
  __SUBTEXEL_REPLACE T fmax##f(T a, T b) { return __subtexel::maximum(a, b); }                   \
  __SUBTEXEL_REPLACE T fdim##f(T a, T b) { return a <= b ? 0 : a - b; }                          \
  __SUBTEXEL_REPLACE T frexp##f(T x, int *exponent) {                                            \
    *exponent = 0;                                                                               \
    return __builtin_isfinite(x) ? __builtin_frexp##f(x, exponent) : __subtexel::canonical(x);   \
  }                                                                                              \
  __SUBTEXEL_REPLACE T remquo##f(T a, T b, int *quotient) {                                      \
    T rest = __builtin_remquo##f(a, b, quotient);                                                \
    *quotient %= 8;                                                                              \
    return __subtexel::canonical(rest);                                                          \
  }                                                                                              \
  __SUBTEXEL_REPLACE T modf##f(T x, T *whole) {                                                  \
    *whole = trunc##f(x);                                                                        \
    return __subtexel::canonical(copysign##f(__builtin_isinf(x) ? 0 : x - *whole, x));           \
  }                                                                                              \
  __SUBTEXEL_REPLACE T round##f(T x) { return __subtexel::roundHalfAway(x); }                    \
  __SUBTEXEL_REPLACE long lrint##f(T x) { return (long)rint##f(x); }                             \
  __SUBTEXEL_REPLACE long long llrint##f(T x) { return (long long)rint##f(x); }                  \
  __SUBTEXEL_REPLACE long lround##f(T x) { return (long)__subtexel::roundHalfAway(x); }          \
  __SUBTEXEL_REPLACE long long llround##f(T x) { return (long long)__subtexel::roundHalfAway(x); }

__SUBTEXEL_REPLACE_MATH(float, f)
__SUBTEXEL_REPLACE_MATH(double, )
__SUBTEXEL_REPLACE float fmaf(float a, float b, float c) { return __subtexel::fusedMultiplyAdd(a, b, c); }
// The C library's acosh returns a number for some large negative operands.
__SUBTEXEL_REPLACE double acosh(double x) { return x < 1 ? NAN : __builtin_acosh(x); }
// The C library's fma loses the sign of a product that underflows when zero is added to it.
__SUBTEXEL_REPLACE double fma(double a, double b, double c) { return c == 0 && a != 0 && b != 0 ? a * b : __builtin_fma(a, b, c); }

#undef __SUBTEXEL_REPLACE
#undef __SUBTEXEL_REPLACE_MATH
#endif
