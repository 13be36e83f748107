// CUDA's relatives of the error function, and the modified Bessel functions.
#pragma once

#include "extra_math.h"

// exp(x^2) erfc(x).
static inline __host__ __device__ double erfcx(double x) {
  if (x < -27) return INFINITY;
  if (x < 25) {
    // The square of x's leading bits is exact, so exp does not magnify a rounding error.
    double head = (float)x;
    return exp(head * head) * exp((x - head) * (x + head)) * erfc(x);
  }
  // Further out erfc underflows, and the asymptotic series is accurate.
  double sum = 1;
  for (int n = 8; n > 0; n--) sum = 1 - sum * (n - 0.5) / (x * x);
  return sum * (M_2_SQRTPI / 2) / x;
}

namespace __subtexel {

// Newton's method on erf(x) - y, for |y| <= 0.5.
static inline __host__ __device__ double inverseErfNearZero(double y) {
  double x = y / M_2_SQRTPI;
  for (int step = 0; step < 5 && y != 0; step++) x -= (erf(x) - y) * exp(x * x) / M_2_SQRTPI;
  return x;
}

// Newton's method on log(erfc(x)) - log(y), for y <= 0.5. The logarithm keeps the tail well scaled.
static inline __host__ __device__ double inverseErfcTail(double y) {
  if (y == 0) return INFINITY;
  double logY = log(y), x = sqrt(-logY);
  for (int step = 0; step < 6; step++) {
    double scaled = erfcx(x);
    x += (log(scaled) - x * x - logY) * scaled / M_2_SQRTPI;
  }
  return x;
}

// The power series of I0 or I1. Its terms all have one sign, so nothing cancels.
static inline __host__ __device__ double besselI(int order, double x) {
  double term = order ? x / 2 : 1, sum = term;
  for (int k = 1; fabs(term) > 1e-17 * fabs(sum); k++) sum += term *= x * x / (4.0 * k * (k + order));
  return sum;
}

} // namespace __subtexel

static inline __host__ __device__ double erfinv(double y) {
  return fabs(y) <= 0.5 ? __subtexel::inverseErfNearZero(y) : copysign(__subtexel::inverseErfcTail(1 - fabs(y)), y);
}
static inline __host__ __device__ double erfcinv(double y) {
  return y <= 0.5 ? __subtexel::inverseErfcTail(y) : erfinv(1 - y);
}
// The lower tail magnifies the rounding error of x / sqrt(2), so it squares x itself, in two parts.
static inline __host__ __device__ double normcdf(double x) {
  if (!(x < -1 && x > -40)) return erfc(-x * M_SQRT1_2) / 2;
  double head = (float)x;
  return erfcx(-x * M_SQRT1_2) / 2 * exp((head - x) * (head + x) / 2) * exp(-head * head / 2);
}
__SUBTEXEL_HOST_DEVICE double normcdfinv(double p) { return 0 - M_SQRT2 * erfcinv(2 * p); }
__SUBTEXEL_HOST_DEVICE double cyl_bessel_i0(double x) { return __subtexel::besselI(0, x); }
__SUBTEXEL_HOST_DEVICE double cyl_bessel_i1(double x) { return __subtexel::besselI(1, x); }

__SUBTEXEL_SINGLE_PRECISION(erfcx)
__SUBTEXEL_SINGLE_PRECISION(erfinv)
__SUBTEXEL_SINGLE_PRECISION(erfcinv)
__SUBTEXEL_SINGLE_PRECISION(normcdf)
__SUBTEXEL_SINGLE_PRECISION(normcdfinv)
__SUBTEXEL_SINGLE_PRECISION(cyl_bessel_i0)
__SUBTEXEL_SINGLE_PRECISION(cyl_bessel_i1)
