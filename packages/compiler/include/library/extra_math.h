// The elementary functions that CUDA adds to C's. The single-precision ones work in double
// precision, so they are at least as accurate as a GPU's.
#pragma once

#include "standard_library.h"

// Defines namef(float) and the overload name(float) from name(double).
#define __SUBTEXEL_SINGLE_PRECISION(name)                                                                  \
  __SUBTEXEL_HOST_DEVICE float name##f(float x) { return __subtexel::canonical((float)name((double)x)); }  \
  __SUBTEXEL_HOST_DEVICE float name(float x) { return name##f(x); }

__SUBTEXEL_HOST_DEVICE double rsqrt(double x) { return 1 / sqrt(x); }
__SUBTEXEL_HOST_DEVICE double rcbrt(double x) { return 1 / cbrt(x); }

// Whole quarter turns are taken off before the multiplication by pi, which keeps zeros and ones exact.
static inline __host__ __device__ void sincospi(double x, double *sine, double *cosine) {
  double reduced = x - 2 * trunc(x / 2), quarters = rint(2 * reduced), angle = (reduced - quarters / 2) * M_PI;
  double s = sin(angle), c = cos(angle);
  int quadrant = quarters == quarters ? (int)quarters & 3 : 0;
  *sine = quadrant == 0 ? s : quadrant == 1 ? c : quadrant == 2 ? -s : -c;
  *cosine = quadrant == 0 ? c : quadrant == 1 ? -s : quadrant == 2 ? -c : s;
  if (*sine == 0) *sine = copysign(0.0, x);
  if (*cosine == 0) *cosine = 0;
}
__SUBTEXEL_HOST_DEVICE void sincospif(float x, float *sine, float *cosine) {
  double s, c;
  sincospi(x, &s, &c);
  *sine = __subtexel::canonical((float)s);
  *cosine = __subtexel::canonical((float)c);
}
__SUBTEXEL_HOST_DEVICE double sinpi(double x) {
  double sine, cosine;
  sincospi(x, &sine, &cosine);
  return sine;
}
__SUBTEXEL_HOST_DEVICE double cospi(double x) {
  double sine, cosine;
  sincospi(x, &sine, &cosine);
  return cosine;
}

__SUBTEXEL_SINGLE_PRECISION(rsqrt)
__SUBTEXEL_SINGLE_PRECISION(rcbrt)
__SUBTEXEL_SINGLE_PRECISION(sinpi)
__SUBTEXEL_SINGLE_PRECISION(cospi)

// Float overloads of functions that C has and C++ does not.
__SUBTEXEL_HOST_DEVICE void sincospi(float x, float *sine, float *cosine) { sincospif(x, sine, cosine); }
__SUBTEXEL_HOST_DEVICE void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
__SUBTEXEL_HOST_DEVICE float exp10(float x) { return exp10f(x); }
__SUBTEXEL_HOST_DEVICE float j0(float x) { return j0f(x); }
__SUBTEXEL_HOST_DEVICE float j1(float x) { return j1f(x); }
__SUBTEXEL_HOST_DEVICE float jn(int order, float x) { return jnf(order, x); }
__SUBTEXEL_HOST_DEVICE float y0(float x) { return y0f(x); }
__SUBTEXEL_HOST_DEVICE float y1(float x) { return y1f(x); }
__SUBTEXEL_HOST_DEVICE float yn(int order, float x) { return ynf(order, x); }

namespace __subtexel {

// Euclidean lengths. Squares of floats cannot overflow a double, but squares of doubles can.
__SUBTEXEL_DEVICE double length(int count, const float *components) {
  double sum = 0;
  for (int i = 0; i < count; i++) {
    if (isinf(components[i])) return INFINITY;
    sum += (double)components[i] * components[i];
  }
  return sqrt(sum);
}
__SUBTEXEL_DEVICE double length(int count, const double *components) {
  double result = 0;
  for (int i = 0; i < count; i++) result = hypot(result, components[i]);
  return result;
}

} // namespace __subtexel

#define __SUBTEXEL_NORMS(T, f, prefix, numerator)                                                             \
  __SUBTEXEL_DEVICE T prefix##norm##f(int count, const T *components) {                                       \
    return __subtexel::canonical((T)(numerator __subtexel::length(count, components)));                       \
  }                                                                                                           \
  __SUBTEXEL_DEVICE T prefix##norm3d##f(T a, T b, T c) { T v[] = {a, b, c}; return prefix##norm##f(3, v); }   \
  __SUBTEXEL_DEVICE T prefix##norm4d##f(T a, T b, T c, T d) { T v[] = {a, b, c, d}; return prefix##norm##f(4, v); }

__SUBTEXEL_NORMS(float, f, , )
__SUBTEXEL_NORMS(float, f, r, 1 /)
__SUBTEXEL_NORMS(double, , , )
__SUBTEXEL_NORMS(double, , r, 1 /)
#undef __SUBTEXEL_NORMS

__SUBTEXEL_DEVICE float rhypotf(float a, float b) { float v[] = {a, b}; return rnormf(2, v); }
__SUBTEXEL_DEVICE double rhypot(double a, double b) { return 1 / hypot(a, b); }
__SUBTEXEL_DEVICE float fdividef(float a, float b) { return a / b; }
__SUBTEXEL_DEVICE double fdivide(double a, double b) { return a / b; }

__SUBTEXEL_HOST_DEVICE int __isnanf(float x) { return isnan(x); }
__SUBTEXEL_HOST_DEVICE int __isnan(double x) { return isnan(x); }
__SUBTEXEL_HOST_DEVICE int __isinff(float x) { return isinf(x); }
__SUBTEXEL_HOST_DEVICE int __isinf(double x) { return isinf(x); }
__SUBTEXEL_HOST_DEVICE int __finitef(float x) { return isfinite(x); }
__SUBTEXEL_HOST_DEVICE int __finite(double x) { return isfinite(x); }
