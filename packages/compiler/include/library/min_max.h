// CUDA's global min and max, for host and device. Mixed operands are converted as C converts them,
// so min(-1, 2u) is 2.
#pragma once

#include "standard_library.h"

#define __SUBTEXEL_NAMED_MIN_MAX(prefix, Result, A, B)                                                 \
  __SUBTEXEL_HOST_DEVICE Result prefix##min(A a, B b) { return (Result)a < (Result)b ? a : b; }        \
  __SUBTEXEL_HOST_DEVICE Result prefix##max(A a, B b) { return (Result)a > (Result)b ? a : b; }
#define __SUBTEXEL_MIN_MAX(A, B)                                  \
  __SUBTEXEL_NAMED_MIN_MAX(, decltype((A)0 + (B)0), A, B)         \
  __SUBTEXEL_NAMED_MIN_MAX(, decltype((A)0 + (unsigned B)0), A, unsigned B) \
  __SUBTEXEL_NAMED_MIN_MAX(, decltype((unsigned A)0 + (B)0), unsigned A, B) \
  __SUBTEXEL_NAMED_MIN_MAX(, decltype((unsigned A)0 + (unsigned B)0), unsigned A, unsigned B)

__SUBTEXEL_MIN_MAX(int, int)
__SUBTEXEL_MIN_MAX(long, long)
__SUBTEXEL_MIN_MAX(long long, long long)
// size_t and uint64_t are one type on 64-bit Linux and two here.
__SUBTEXEL_MIN_MAX(long, long long)
__SUBTEXEL_MIN_MAX(long long, long)
__SUBTEXEL_NAMED_MIN_MAX(u, unsigned, unsigned, unsigned)
__SUBTEXEL_NAMED_MIN_MAX(ll, long long, long long, long long)
__SUBTEXEL_NAMED_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)

#undef __SUBTEXEL_NAMED_MIN_MAX
#undef __SUBTEXEL_MIN_MAX

__SUBTEXEL_HOST_DEVICE float min(float a, float b) { return fminf(a, b); }
__SUBTEXEL_HOST_DEVICE float max(float a, float b) { return fmaxf(a, b); }
__SUBTEXEL_HOST_DEVICE double min(double a, double b) { return fmin(a, b); }
__SUBTEXEL_HOST_DEVICE double max(double a, double b) { return fmax(a, b); }
__SUBTEXEL_HOST_DEVICE double min(float a, double b) { return fmin((double)a, b); }
__SUBTEXEL_HOST_DEVICE double max(float a, double b) { return fmax((double)a, b); }
__SUBTEXEL_HOST_DEVICE double min(double a, float b) { return fmin(a, (double)b); }
__SUBTEXEL_HOST_DEVICE double max(double a, float b) { return fmax(a, (double)b); }
