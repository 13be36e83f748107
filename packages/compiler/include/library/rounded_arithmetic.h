// Arithmetic in each of IEEE 754's rounding modes. WebAssembly only rounds to nearest, so the other
// modes work in a type with more than twice the precision, and round that result once more.
#pragma once

#include "standard_library.h"

namespace __subtexel {

// Rounds to nearest, then steps to the neighbour if that went the wrong way.
template <class T, class Wide> __SUBTEXEL_DEVICE T narrow(Wide exact, Rounding mode) {
  T nearest = (T)exact;
  if (mode == toNearest || !(nearest < exact || nearest > exact)) return nearest;
  bool grew = (nearest > exact) == (exact > 0);
  bool shouldGrow = mode == (exact > 0 ? upward : downward);
  return fromBits(bitsOf(nearest) + shouldGrow - grew);
}

// A long double has 113 bits of precision here.
__SUBTEXEL_DEVICE double widen(float x) { return x; }
__SUBTEXEL_DEVICE long double widen(double x) { return x; }
__SUBTEXEL_DEVICE double oddSum(double a, double b) { return sumRoundedToOdd<unsigned long long>(a, b); }
static inline __device__ long double oddSum(long double a, long double b) { return sumRoundedToOdd<unsigned __int128>(a, b); }

// A sum that cancels is -0 when rounding down, which negating twice brings about.
template <class T> __SUBTEXEL_DEVICE T multiplyAdd(T a, T b, T c, Rounding mode) {
  auto product = widen(a) * b;
  return narrow<T>(mode == downward ? -oddSum(-product, -widen(c)) : oddSum(product, widen(c)), mode);
}

} // namespace __subtexel

#define __SUBTEXEL_OPERATION(T, name, parameters, nearest, directed) \
  __SUBTEXEL_ROUNDED(__SUBTEXEL_DEVICE T, name, parameters,          \
                     mode == __subtexel::toNearest ? nearest : __subtexel::canonical(__subtexel::directed))

#define __SUBTEXEL_ARITHMETIC(T, prefix)                                                                        \
  __SUBTEXEL_OPERATION(T, prefix##add, (T a, T b), a + b, multiplyAdd<T>(a, 1, b, mode))                        \
  __SUBTEXEL_OPERATION(T, prefix##sub, (T a, T b), a - b, multiplyAdd<T>(b, -1, a, mode))                       \
  __SUBTEXEL_OPERATION(T, prefix##mul, (T a, T b), a * b, narrow<T>(__subtexel::widen(a) * b, mode))            \
  __SUBTEXEL_OPERATION(T, prefix##div, (T a, T b), a / b, narrow<T>(__subtexel::widen(a) / b, mode))            \
  __SUBTEXEL_OPERATION(T, prefix##rcp, (T a), 1 / a, narrow<T>(1 / __subtexel::widen(a), mode))                 \
  __SUBTEXEL_OPERATION(T, prefix##sqrt, (T a), sqrt(a), narrow<T>(sqrt(__subtexel::widen(a)), mode))

__SUBTEXEL_ARITHMETIC(float, __f)
__SUBTEXEL_ARITHMETIC(double, __d)
__SUBTEXEL_OPERATION(float, __fmaf, (float a, float b, float c), fmaf(a, b, c), multiplyAdd(a, b, c, mode))
__SUBTEXEL_OPERATION(float, __fmaf_ieee, (float a, float b, float c), fmaf(a, b, c), multiplyAdd(a, b, c, mode))
__SUBTEXEL_OPERATION(double, __fma, (double a, double b, double c), fma(a, b, c), multiplyAdd(a, b, c, mode))
__SUBTEXEL_DEVICE float __frsqrt_rn(float a) { return __subtexel::canonical((float)(1 / sqrt((double)a))); }

#undef __SUBTEXEL_OPERATION
#undef __SUBTEXEL_ARITHMETIC
