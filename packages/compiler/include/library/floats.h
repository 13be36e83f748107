// What the rest of the library builds on: a float's bits, and the operations that WebAssembly lacks
// or defines differently from a GPU. Nothing here needs a standard header.
#pragma once

#include "../host_defines.h"

namespace __subtexel {

enum Rounding { toNearest, towardZero, upward, downward };

// Defines the four variants of an intrinsic, such as __fadd_rz. `expression` may use `mode`.
#define __SUBTEXEL_ROUNDED(declared, name, parameters, expression)                                     \
  declared name##_rn parameters { const auto mode = __subtexel::toNearest; return expression; }        \
  declared name##_rz parameters { const auto mode = __subtexel::towardZero; return expression; }       \
  declared name##_ru parameters { const auto mode = __subtexel::upward; return expression; }           \
  declared name##_rd parameters { const auto mode = __subtexel::downward; return expression; }

__SUBTEXEL_HOST_DEVICE unsigned bitsOf(float x) { return __builtin_bit_cast(unsigned, x); }
__SUBTEXEL_HOST_DEVICE unsigned long long bitsOf(double x) { return __builtin_bit_cast(unsigned long long, x); }
__SUBTEXEL_HOST_DEVICE float fromBits(unsigned bits) { return __builtin_bit_cast(float, bits); }
__SUBTEXEL_HOST_DEVICE double fromBits(unsigned long long bits) { return __builtin_bit_cast(double, bits); }

// Single-precision arithmetic on a GPU has only one NaN.
__SUBTEXEL_HOST_DEVICE float canonical(float x) { return __builtin_expect(x != x, 0) ? fromBits(0x7fffffffu) : x; }
__SUBTEXEL_HOST_DEVICE double canonical(double x) { return x; }

// fmin and fmax ignore a NaN operand, whereas WebAssembly's instructions return it. Both take -0 to
// be less than +0.
template <class T> __SUBTEXEL_HOST_DEVICE T unlessNan(T result, T a, T b) {
  return __builtin_expect(result == result, 1) ? result : canonical(a == a ? a : b);
}
template <class T> __SUBTEXEL_HOST_DEVICE T minimum(T a, T b) { return unlessNan(__builtin_elementwise_minimum(a, b), a, b); }
template <class T> __SUBTEXEL_HOST_DEVICE T maximum(T a, T b) { return unlessNan(__builtin_elementwise_maximum(a, b), a, b); }

// Adding the largest value below one half reaches the next integer exactly when round() should.
__SUBTEXEL_HOST_DEVICE float roundHalfAway(float x) { return __builtin_truncf(x + __builtin_copysignf(0.49999997f, x)); }
__SUBTEXEL_HOST_DEVICE double roundHalfAway(double x) { return __builtin_trunc(x + __builtin_copysign(0.49999999999999994, x)); }

template <class T> __SUBTEXEL_HOST_DEVICE T roundToInteger(T x, Rounding mode) {
  if (mode == toNearest) return __builtin_elementwise_roundeven(x);
  if (mode == towardZero) return __builtin_elementwise_trunc(x);
  return mode == upward ? __builtin_elementwise_ceil(x) : __builtin_elementwise_floor(x);
}

// a + b, rounded to odd: an inexact sum gets a last bit of 1. Rounding that to a narrower type gives
// the same as rounding the exact sum would. The error comes from Knuth's two-sum.
template <class Bits, class T> __SUBTEXEL_HOST_DEVICE T sumRoundedToOdd(T a, T b) {
  T sum = a + b, partOfB = sum - a;
  T error = (a - (sum - partOfB)) + (b - partOfB);
  Bits bits = __builtin_bit_cast(Bits, sum);
  if ((error < 0 || error > 0) && !(bits & 1)) bits += (error > 0) == (sum > 0) ? 1 : -1;
  return __builtin_bit_cast(T, bits);
}

// The product of two floats is exact as a double. Rounding the sum twice can only go wrong when the
// first rounding lands halfway between two floats, and such a double ends in 28 zero bits.
__SUBTEXEL_HOST_DEVICE float fusedMultiplyAdd(float a, float b, float c) {
  double product = (double)a * b, sum = product + c;
  if ((bitsOf(sum) & 0xfffffff) == 0) sum = sumRoundedToOdd<unsigned long long>(product, (double)c);
  return canonical((float)sum);
}

} // namespace __subtexel
