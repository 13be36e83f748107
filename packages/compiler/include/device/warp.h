// Shuffles, votes, matches and reductions among the 32 lanes of a warp.
#pragma once

#include "device_launch_parameters.h"

// Each of these waits for the lanes of `mask` that have not exited.
extern "C" {
__device__ unsigned long long __subtexel_shuffle(unsigned mask, unsigned long long bits, unsigned source);
__device__ unsigned __subtexel_ballot(unsigned mask, int predicate);
__device__ unsigned __subtexel_match_any(unsigned mask, unsigned long long bits);
__device__ int __subtexel_match_all(unsigned mask, unsigned long long bits);
// Returns the lanes that took part. `__subtexel_received` gives their values until the next wait.
__device__ unsigned __subtexel_exchange(unsigned mask, unsigned long long bits);
__device__ unsigned long long __subtexel_received(unsigned lane);
// Waits until the warp has reconverged as far as it can, and returns the lanes at this line.
__device__ unsigned __subtexel_converge();
}

namespace __subtexel {

__SUBTEXEL_DEVICE unsigned lane() { return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32; }

template <class T> __SUBTEXEL_DEVICE unsigned long long bitsOf(T value) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  return bits;
}

enum class Shuffle { index, up, down, butterfly };

// Follows PTX's shfl.sync: `width` divides the warp into segments, and a lane whose source is out
// of range keeps its own value. A butterfly may read an earlier segment but not a later one.
template <Shuffle mode, class T> __SUBTEXEL_DEVICE T shuffle(unsigned mask, T value, int operand, int width) {
  const int self = lane(), step = operand & 31, segmentMask = (32 - width) & 31;
  const int first = self & segmentMask, last = first | (31 & ~segmentMask);
  int source = first | (step & ~segmentMask);
  if (mode == Shuffle::up) source = self - step >= first ? self - step : self;
  if (mode == Shuffle::down) source = self + step <= last ? self + step : self;
  if (mode == Shuffle::butterfly) source = (self ^ step) <= last ? self ^ step : self;
  const unsigned long long bits = __subtexel_shuffle(mask, bitsOf(value), source);
  __builtin_memcpy(&value, &bits, sizeof(T));
  return value;
}

}  // namespace __subtexel

__SUBTEXEL_DEVICE unsigned __activemask() { return __subtexel_converge(); }
__SUBTEXEL_DEVICE void __syncwarp(unsigned mask = 0xffffffff) { __subtexel_exchange(mask, 0); }

__SUBTEXEL_DEVICE unsigned __ballot_sync(unsigned mask, int predicate) { return __subtexel_ballot(mask, predicate); }
__SUBTEXEL_DEVICE int __any_sync(unsigned mask, int predicate) { return __subtexel_ballot(mask, predicate) != 0; }
__SUBTEXEL_DEVICE int __all_sync(unsigned mask, int predicate) { return __subtexel_ballot(mask, !predicate) == 0; }
__SUBTEXEL_DEVICE int __uni_sync(unsigned mask, int predicate) { return __subtexel_match_all(mask, predicate != 0); }

// The names without _sync, from before CUDA 9, act on the lanes that are active.
__SUBTEXEL_DEVICE unsigned __ballot(int predicate) { return __ballot_sync(__activemask(), predicate); }
__SUBTEXEL_DEVICE int __any(int predicate) { return __any_sync(__activemask(), predicate); }
__SUBTEXEL_DEVICE int __all(int predicate) { return __all_sync(__activemask(), predicate); }

#define __SUBTEXEL_SHUFFLE(T, name, mode, Operand)                                           \
  __SUBTEXEL_DEVICE T name##_sync(unsigned mask, T value, Operand operand, int width = 32) { \
    return __subtexel::shuffle<__subtexel::Shuffle::mode>(mask, value, operand, width);      \
  }                                                                                          \
  __SUBTEXEL_DEVICE T name(T value, Operand operand, int width = 32) {                       \
    return name##_sync(__activemask(), value, operand, width);                               \
  }

#define __SUBTEXEL_WARP_FUNCTIONS(T)                                              \
  __SUBTEXEL_SHUFFLE(T, __shfl, index, int)                                       \
  __SUBTEXEL_SHUFFLE(T, __shfl_up, up, unsigned)                                  \
  __SUBTEXEL_SHUFFLE(T, __shfl_down, down, unsigned)                              \
  __SUBTEXEL_SHUFFLE(T, __shfl_xor, butterfly, int)                               \
  __SUBTEXEL_DEVICE unsigned __match_any_sync(unsigned mask, T value) {           \
    return __subtexel_match_any(mask, __subtexel::bitsOf(value));                 \
  }                                                                               \
  __SUBTEXEL_DEVICE unsigned __match_all_sync(unsigned mask, T value, int *all) { \
    *all = __subtexel_match_all(mask, __subtexel::bitsOf(value));                 \
    return *all ? mask : 0;                                                       \
  }

__SUBTEXEL_WARP_FUNCTIONS(int)
__SUBTEXEL_WARP_FUNCTIONS(unsigned)
__SUBTEXEL_WARP_FUNCTIONS(long)
__SUBTEXEL_WARP_FUNCTIONS(unsigned long)
__SUBTEXEL_WARP_FUNCTIONS(long long)
__SUBTEXEL_WARP_FUNCTIONS(unsigned long long)
__SUBTEXEL_WARP_FUNCTIONS(float)
__SUBTEXEL_WARP_FUNCTIONS(double)

// `combined` is an expression of the result so far, `a`, and one more lane's value, `b`.
#define __SUBTEXEL_REDUCE(T, name, combined)                      \
  __SUBTEXEL_DEVICE T name(unsigned mask, T value) {              \
    unsigned lanes = __subtexel_exchange(mask, (unsigned)value);  \
    T a = (T)__subtexel_received(__builtin_ctz(lanes));           \
    while (lanes &= lanes - 1) {                                  \
      const T b = (T)__subtexel_received(__builtin_ctz(lanes));   \
      a = combined;                                               \
    }                                                             \
    return a;                                                     \
  }

__SUBTEXEL_REDUCE(int, __reduce_add_sync, (int)((unsigned)a + b))
__SUBTEXEL_REDUCE(int, __reduce_min_sync, a < b ? a : b)
__SUBTEXEL_REDUCE(int, __reduce_max_sync, a > b ? a : b)
__SUBTEXEL_REDUCE(unsigned, __reduce_add_sync, a + b)
__SUBTEXEL_REDUCE(unsigned, __reduce_min_sync, a < b ? a : b)
__SUBTEXEL_REDUCE(unsigned, __reduce_max_sync, a > b ? a : b)
__SUBTEXEL_REDUCE(unsigned, __reduce_and_sync, a & b)
__SUBTEXEL_REDUCE(unsigned, __reduce_or_sync, a | b)
__SUBTEXEL_REDUCE(unsigned, __reduce_xor_sync, a ^ b)

#undef __SUBTEXEL_SHUFFLE
#undef __SUBTEXEL_WARP_FUNCTIONS
#undef __SUBTEXEL_REDUCE
