// The atomics and warp shuffles on halves.
#pragma once

#include "../cuda_runtime.h"
#include "half_arithmetic.h"

#define __SUBTEXEL_HALF_SHUFFLE(name, T, Bits, Lane)                                                      \
  __SUBTEXEL_DEVICE T name(unsigned mask, T value, Lane lane, int width = 32) {                           \
    return __builtin_bit_cast(T, (Bits)name(mask, (unsigned)__builtin_bit_cast(Bits, value), lane, width)); \
  }

#define __SUBTEXEL_HALF_DEVICE(T, Bits)                                                                    \
  __SUBTEXEL_HALF_SHUFFLE(__shfl_sync, T, Bits, int)                                                       \
  __SUBTEXEL_HALF_SHUFFLE(__shfl_xor_sync, T, Bits, int)                                                   \
  __SUBTEXEL_HALF_SHUFFLE(__shfl_up_sync, T, Bits, unsigned)                                               \
  __SUBTEXEL_HALF_SHUFFLE(__shfl_down_sync, T, Bits, unsigned)                                             \
  __SUBTEXEL_DEVICE T atomicAdd(T *address, T value) {                                                     \
    Bits bits = __SUBTEXEL_UPDATE(Bits, address, __builtin_bit_cast(Bits, __builtin_bit_cast(T, old) + value)); \
    return __builtin_bit_cast(T, bits);                                                                    \
  }

__SUBTEXEL_HALF_DEVICE(__half, unsigned short)
__SUBTEXEL_HALF_DEVICE(__half2, unsigned)

#undef __SUBTEXEL_HALF_SHUFFLE
#undef __SUBTEXEL_HALF_DEVICE
