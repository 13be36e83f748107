// Arithmetic and comparisons on halves. Each macro defines a function and its twin for pairs, from an
// expression in the doubles a, b and c.
#pragma once

#include "half_conversions.h"

namespace __subtexel {

__SUBTEXEL_HOST_DEVICE __half nearestHalf(double x) { return __ushort_as_half(encodeHalf(x)); }
__SUBTEXEL_HOST_DEVICE double saturated(double x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

} // namespace __subtexel

#define __SUBTEXEL_HALF_UNARY(name, pairName, expression)                     \
  __SUBTEXEL_HOST_DEVICE __half name(__half g) {                              \
    double a = (float)g;                                                      \
    return __subtexel::nearestHalf(expression);                               \
  }                                                                           \
  __SUBTEXEL_HOST_DEVICE __half2 pairName(__half2 g) { return {name(g.x), name(g.y)}; }

#define __SUBTEXEL_HALF_BINARY(name, pairName, expression)                    \
  __SUBTEXEL_HOST_DEVICE __half name(__half g, __half h) {                    \
    double a = (float)g, b = (float)h;                                        \
    return __subtexel::nearestHalf(expression);                               \
  }                                                                           \
  __SUBTEXEL_HOST_DEVICE __half2 pairName(__half2 g, __half2 h) { return {name(g.x, h.x), name(g.y, h.y)}; }

#define __SUBTEXEL_HALF_TERNARY(name, pairName, expression)                   \
  __SUBTEXEL_HOST_DEVICE __half name(__half g, __half h, __half i) {          \
    double a = (float)g, b = (float)h, c = (float)i;                          \
    return __subtexel::nearestHalf(expression);                               \
  }                                                                           \
  __SUBTEXEL_HOST_DEVICE __half2 pairName(__half2 g, __half2 h, __half2 i) {  \
    return {name(g.x, h.x, i.x), name(g.y, h.y, i.y)};                        \
  }

#define __SUBTEXEL_HALF_OPERATION(name, op)                      \
  __SUBTEXEL_HALF_BINARY(name, name##2, a op b)                  \
  __SUBTEXEL_HALF_BINARY(name##_rn, name##2_rn, a op b)          \
  __SUBTEXEL_HALF_BINARY(name##_sat, name##2_sat, __subtexel::saturated(a op b))

__SUBTEXEL_HALF_OPERATION(__hadd, +)
__SUBTEXEL_HALF_OPERATION(__hsub, -)
__SUBTEXEL_HALF_OPERATION(__hmul, *)
__SUBTEXEL_HALF_BINARY(__hdiv, __h2div, a / b)
__SUBTEXEL_HALF_BINARY(__hmin, __hmin2, __subtexel::minimum(a, b))
__SUBTEXEL_HALF_BINARY(__hmax, __hmax2, __subtexel::maximum(a, b))
__SUBTEXEL_HALF_BINARY(__hmin_nan, __hmin2_nan, __builtin_elementwise_minimum(a, b))
__SUBTEXEL_HALF_BINARY(__hmax_nan, __hmax2_nan, __builtin_elementwise_maximum(a, b))
__SUBTEXEL_HALF_TERNARY(__hfma, __hfma2, a * b + c)
__SUBTEXEL_HALF_TERNARY(__hfma_sat, __hfma2_sat, __subtexel::saturated(a * b + c))
__SUBTEXEL_HALF_TERNARY(__hfma_relu, __hfma2_relu, __builtin_elementwise_maximum(a * b + c, 0.0))
__SUBTEXEL_HALF_UNARY(__hneg, __hneg2, -a)
__SUBTEXEL_HALF_UNARY(__habs, __habs2, __builtin_fabs(a))
__SUBTEXEL_HALF_UNARY(hfloor, h2floor, __builtin_floor(a))
__SUBTEXEL_HALF_UNARY(hceil, h2ceil, __builtin_ceil(a))
__SUBTEXEL_HALF_UNARY(htrunc, h2trunc, __builtin_trunc(a))
__SUBTEXEL_HALF_UNARY(hrint, h2rint, __builtin_rint(a))
__SUBTEXEL_HALF_UNARY(hsqrt, h2sqrt, __builtin_sqrt(a))
__SUBTEXEL_HALF_UNARY(hrsqrt, h2rsqrt, 1 / __builtin_sqrt(a))
__SUBTEXEL_HALF_UNARY(hrcp, h2rcp, 1 / a)
__SUBTEXEL_HALF_UNARY(hsin, h2sin, __builtin_sin(a))
__SUBTEXEL_HALF_UNARY(hcos, h2cos, __builtin_cos(a))
__SUBTEXEL_HALF_UNARY(htanh, h2tanh, __builtin_tanh(a))
__SUBTEXEL_HALF_UNARY(hexp, h2exp, __builtin_exp(a))
__SUBTEXEL_HALF_UNARY(hexp2, h2exp2, __builtin_exp2(a))
__SUBTEXEL_HALF_UNARY(hexp10, h2exp10, __builtin_pow(10, a))
__SUBTEXEL_HALF_UNARY(hlog, h2log, __builtin_log(a))
__SUBTEXEL_HALF_UNARY(hlog2, h2log2, __builtin_log2(a))
__SUBTEXEL_HALF_UNARY(hlog10, h2log10, __builtin_log10(a))

// a * b + c, with each pair taken as a complex number.
__SUBTEXEL_HOST_DEVICE __half2 __hcmadd(__half2 a, __half2 b, __half2 c) {
  return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

__SUBTEXEL_HOST_DEVICE bool __hisnan(__half h) { return (h.__x & 0x7fff) > 0x7c00; }
__SUBTEXEL_HOST_DEVICE __half2 __hisnan2(__half2 v) { return {(int)__hisnan(v.x), (int)__hisnan(v.y)}; }
__SUBTEXEL_HOST_DEVICE int __hisinf(__half h) { return (h.__x == 0x7c00) - (h.__x == 0xfc00); }

// Pairs are compared into two halves of 0 or 1, into a mask, or into whether both comparisons hold.
#define __SUBTEXEL_HALF_PREDICATE(name, expression)                                                              \
  __SUBTEXEL_HOST_DEVICE bool __h##name(__half g, __half h) {                                                    \
    float a = g, b = h;                                                                                          \
    return expression;                                                                                           \
  }                                                                                                              \
  __SUBTEXEL_HOST_DEVICE __half2 __h##name##2(__half2 g, __half2 h) {                                            \
    return {(int)__h##name(g.x, h.x), (int)__h##name(g.y, h.y)};                                                 \
  }                                                                                                              \
  __SUBTEXEL_HOST_DEVICE unsigned __h##name##2_mask(__half2 g, __half2 h) {                                      \
    return __h##name(g.x, h.x) * 0xffffu | __h##name(g.y, h.y) * 0xffff0000u;                                    \
  }                                                                                                              \
  __SUBTEXEL_HOST_DEVICE bool __hb##name##2(__half2 g, __half2 h) { return __h##name(g.x, h.x) && __h##name(g.y, h.y); }

// The variant that ends in u, for unordered, also holds when an operand is NaN.
#define __SUBTEXEL_HALF_COMPARISON(name, op, operatorVariant)                                                    \
  __SUBTEXEL_HALF_PREDICATE(name, a == a && b == b && a op b)                                                    \
  __SUBTEXEL_HALF_PREDICATE(name##u, a != a || b != b || a op b)                                                 \
  __SUBTEXEL_HALF_OPERATOR bool operator op(const __half &g, const __half &h) { return __h##operatorVariant(g, h); } \
  __SUBTEXEL_HALF_OPERATOR bool operator op(const __half2 &g, const __half2 &h) { return __hb##operatorVariant##2(g, h); }

// The operators are templates, so that a program written before CUDA had them may define its own.
#define __SUBTEXEL_HALF_OPERATOR template <class = void> __SUBTEXEL_HOST_DEVICE

__SUBTEXEL_HALF_COMPARISON(eq, ==, eq)
__SUBTEXEL_HALF_COMPARISON(ne, !=, neu)
__SUBTEXEL_HALF_COMPARISON(lt, <, lt)
__SUBTEXEL_HALF_COMPARISON(le, <=, le)
__SUBTEXEL_HALF_COMPARISON(gt, >, gt)
__SUBTEXEL_HALF_COMPARISON(ge, >=, ge)

#define __SUBTEXEL_HALF_INFIX(T, op, function)                                                  \
  __SUBTEXEL_HALF_OPERATOR T operator op(const T &g, const T &h) { return function(g, h); }     \
  __SUBTEXEL_HALF_OPERATOR T &operator op##=(T &g, const T &h) { return g = function(g, h); }

#define __SUBTEXEL_HALF_OPERATORS(T, suffix, divide, ...)                                       \
  __SUBTEXEL_HALF_INFIX(T, +, __hadd##suffix)                                                   \
  __SUBTEXEL_HALF_INFIX(T, -, __hsub##suffix)                                                   \
  __SUBTEXEL_HALF_INFIX(T, *, __hmul##suffix)                                                   \
  __SUBTEXEL_HALF_INFIX(T, /, divide)                                                           \
  __SUBTEXEL_HALF_OPERATOR T operator+(const T &h) { return h; }                                \
  __SUBTEXEL_HALF_OPERATOR T operator-(const T &h) { return __hneg##suffix(h); }                \
  __SUBTEXEL_HALF_OPERATOR T &operator++(T &h) { return h += T(__VA_ARGS__); }                  \
  __SUBTEXEL_HALF_OPERATOR T &operator--(T &h) { return h -= T(__VA_ARGS__); }                  \
  __SUBTEXEL_HALF_OPERATOR T operator++(T &h, int) { T old = h; return ++h, old; }              \
  __SUBTEXEL_HALF_OPERATOR T operator--(T &h, int) { T old = h; return --h, old; }

__SUBTEXEL_HALF_OPERATORS(__half, , __hdiv, 1)
__SUBTEXEL_HALF_OPERATORS(__half2, 2, __h2div, 1, 1)
