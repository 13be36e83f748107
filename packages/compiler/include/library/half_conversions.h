// Conversions to and from halves, and the functions that pack and unpack pairs.
#pragma once

#include "half_types.h"

__SUBTEXEL_HOST_DEVICE __half __ushort_as_half(unsigned short bits) { return __half_raw{bits}; }
__SUBTEXEL_HOST_DEVICE __half __short_as_half(short bits) { return __ushort_as_half(bits); }
__SUBTEXEL_HOST_DEVICE unsigned short __half_as_ushort(__half h) { return h.__x; }
__SUBTEXEL_HOST_DEVICE short __half_as_short(__half h) { return h.__x; }

__SUBTEXEL_HOST_DEVICE __half __float2half(float x) { return x; }
__SUBTEXEL_HOST_DEVICE __half __double2half(double x) { return x; }
__SUBTEXEL_HOST_DEVICE float __half2float(__half h) { return h; }
__SUBTEXEL_HOST_DEVICE signed char __half2char_rz(__half h) { return h; }
__SUBTEXEL_HOST_DEVICE unsigned char __half2uchar_rz(__half h) { return h; }

#define __SUBTEXEL_TO_HALF(name, T) \
  __SUBTEXEL_ROUNDED(__SUBTEXEL_HOST_DEVICE __half, __##name##2half, (T x), __ushort_as_half(__subtexel::encodeHalf(x, mode)))
#define __SUBTEXEL_TO_AND_FROM_HALF(name, T) \
  __SUBTEXEL_TO_HALF(name, T)                \
  __SUBTEXEL_ROUNDED(__SUBTEXEL_HOST_DEVICE T, __half2##name, (__half h), __subtexel::halfToInteger<T>(h, mode))

__SUBTEXEL_TO_HALF(float, float)
__SUBTEXEL_TO_AND_FROM_HALF(short, short)
__SUBTEXEL_TO_AND_FROM_HALF(ushort, unsigned short)
__SUBTEXEL_TO_AND_FROM_HALF(int, int)
__SUBTEXEL_TO_AND_FROM_HALF(uint, unsigned)
__SUBTEXEL_TO_AND_FROM_HALF(ll, long long)
__SUBTEXEL_TO_AND_FROM_HALF(ull, unsigned long long)

#undef __SUBTEXEL_TO_HALF
#undef __SUBTEXEL_TO_AND_FROM_HALF

__SUBTEXEL_HOST_DEVICE __half2 make_half2(__half x, __half y) { return {x, y}; }
__SUBTEXEL_HOST_DEVICE __half2 __halves2half2(__half x, __half y) { return {x, y}; }
__SUBTEXEL_HOST_DEVICE __half2 __half2half2(__half h) { return {h, h}; }
__SUBTEXEL_HOST_DEVICE __half2 __floats2half2_rn(float x, float y) { return {x, y}; }
__SUBTEXEL_HOST_DEVICE __half2 __float2half2_rn(float x) { return {x, x}; }
__SUBTEXEL_HOST_DEVICE __half2 __float22half2_rn(float2 v) { return {v.x, v.y}; }
__SUBTEXEL_HOST_DEVICE float2 __half22float2(__half2 v) { return {v.x, v.y}; }
__SUBTEXEL_HOST_DEVICE float __low2float(__half2 v) { return v.x; }
__SUBTEXEL_HOST_DEVICE float __high2float(__half2 v) { return v.y; }
__SUBTEXEL_HOST_DEVICE __half __low2half(__half2 v) { return v.x; }
__SUBTEXEL_HOST_DEVICE __half __high2half(__half2 v) { return v.y; }
__SUBTEXEL_HOST_DEVICE __half2 __low2half2(__half2 v) { return {v.x, v.x}; }
__SUBTEXEL_HOST_DEVICE __half2 __high2half2(__half2 v) { return {v.y, v.y}; }
__SUBTEXEL_HOST_DEVICE __half2 __lowhigh2highlow(__half2 v) { return {v.y, v.x}; }
__SUBTEXEL_HOST_DEVICE __half2 __lows2half2(__half2 a, __half2 b) { return {a.x, b.x}; }
__SUBTEXEL_HOST_DEVICE __half2 __highs2half2(__half2 a, __half2 b) { return {a.y, b.y}; }
