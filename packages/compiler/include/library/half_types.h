// __half and __half2. Every half is exact as a float, and a double holds the result of any operation
// on halves precisely enough to be rounded once more.
#pragma once

#include "../vector_types.h"

typedef struct __align__(2) { unsigned short x; } __half_raw;
typedef struct __align__(4) { unsigned short x, y; } __half2_raw;

#ifdef __cplusplus
#include "floats.h"

namespace __subtexel {

static inline __host__ __device__ float decodeHalf(unsigned bits) {
  unsigned magnitude = bits & 0x7fff, sign = (bits & 0x8000) << 16;
  if (magnitude >= 0x7c00) return fromBits(magnitude == 0x7c00 ? sign | 0x7f800000 : 0x7fffffff);
  if (magnitude < 0x400) return fromBits(sign | bitsOf(magnitude * 0x1p-24f));
  return fromBits(sign | (magnitude + (112 << 10)) << 13);
}

// Scales x so that a half's last place is 1 and rounds it to an integer. A carry out of the fraction
// raises the exponent, up to infinity.
static inline __host__ __device__ unsigned short encodeHalf(double x, Rounding mode = toNearest) {
  if (x != x) return 0x7fff;
  unsigned sign = bitsOf(x) >> 48 & 0x8000;
  if (__builtin_isinf(x)) return sign | 0x7c00;
  if (__builtin_fabs(x) > 65535) x = __builtin_copysign(65535, x);
  int exponent = (int)(bitsOf(x) >> 52 & 0x7ff) - 1023;
  if (exponent < -14) exponent = -14;
  double scale = fromBits((unsigned long long)(1023 + 10 - exponent) << 52);
  return sign | (((exponent + 14) << 10) + (int)__builtin_fabs(roundToInteger(x * scale, mode)));
}

// Unlike a float, a half saturates to the range of a narrow integer type.
template <class T> __SUBTEXEL_HOST_DEVICE T halfToInteger(float x, Rounding mode) {
  const T top = (T)(1ull << (8 * sizeof(T) - 1)), least = top < 0 ? top : 0, most = ~least;
  if (x != x) return sizeof(T) == 8 ? top : 0;
  x = roundToInteger(x, mode);
  return x <= (float)least ? least : x >= (float)most ? most : (T)x;
}

} // namespace __subtexel

struct __align__(2) __half {
  unsigned short __x;

  __half() = default;
  __host__ __device__ constexpr __half(const __half_raw &raw) : __x(raw.x) {}
  __host__ __device__ __half(float x) : __x(__subtexel::encodeHalf(x)) {}
  // Only this conversion keeps a NaN's sign and payload.
  __host__ __device__ __half(double x) : __x(__subtexel::encodeHalf(x)) {
    if (x != x) __x = (__subtexel::bitsOf(x) >> 48 & 0x8000) | 0x7e00 | (__subtexel::bitsOf(x) >> 42 & 0x3ff);
  }
  __host__ __device__ operator __half_raw() const { return {__x}; }
  __host__ __device__ operator float() const { return __subtexel::decodeHalf(__x); }
  __host__ __device__ constexpr operator bool() const { return (__x & 0x7fff) != 0; }

#define __SUBTEXEL_TO_INTEGER(T) \
  __host__ __device__ operator T() const { return __subtexel::halfToInteger<T>((float)*this, __subtexel::towardZero); }
#define __SUBTEXEL_TO_AND_FROM(T) \
  __SUBTEXEL_TO_INTEGER(T) __host__ __device__ __half(T x) : __x(__subtexel::encodeHalf(x)) {}

  __SUBTEXEL_TO_INTEGER(char)
  __SUBTEXEL_TO_INTEGER(signed char)
  __SUBTEXEL_TO_INTEGER(unsigned char)
  __SUBTEXEL_TO_AND_FROM(short)
  __SUBTEXEL_TO_AND_FROM(unsigned short)
  __SUBTEXEL_TO_AND_FROM(int)
  __SUBTEXEL_TO_AND_FROM(unsigned)
  __SUBTEXEL_TO_AND_FROM(long)
  __SUBTEXEL_TO_AND_FROM(unsigned long)
  __SUBTEXEL_TO_AND_FROM(long long)
  __SUBTEXEL_TO_AND_FROM(unsigned long long)

#undef __SUBTEXEL_TO_INTEGER
#undef __SUBTEXEL_TO_AND_FROM
};

struct __align__(4) __half2 {
  __half x, y;

  __half2() = default;
  __host__ __device__ constexpr __half2(const __half &x, const __half &y) : x(x), y(y) {}
  __host__ __device__ constexpr __half2(const __half2_raw &raw) : x(__half_raw{raw.x}), y(__half_raw{raw.y}) {}
  __host__ __device__ operator __half2_raw() const { return {x.__x, y.__x}; }
};

typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#endif
