// The atomic functions. Blocks run on several host threads, so these are WebAssembly's atomics.
#pragma once

#include "../vector_types.h"
#include "floats.h"
#include "memory.h"

// Lets the block's other threads run, since the caller may be waiting for one to write `address`.
extern "C" __device__ void __subtexel_yield(const volatile void *address);

// Replaces the bits at `address` with `expression`, a function of `old`, and returns the old bits.
#define __SUBTEXEL_UPDATE(Bits, address, expression)                                                                 \
  ({                                                                                                                 \
    Bits old = __atomic_load_n((Bits *)(address), __ATOMIC_RELAXED);                                                 \
    while (!__atomic_compare_exchange_n((Bits *)(address), &old, expression, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) { \
    }                                                                                                                \
    old;                                                                                                             \
  })

// Defines a function and its _block and _system variants, which need no more than it does.
#define __SUBTEXEL_ATOMIC(name, T, ...)                                                                \
  __SUBTEXEL_DEVICE T name(T *address, T value) __VA_ARGS__                                            \
  __SUBTEXEL_DEVICE T name##_block(T *address, T value) { return name(address, value); }               \
  __SUBTEXEL_DEVICE T name##_system(T *address, T value) { return name(address, value); }

// Adding or or-ing a literal zero is how a loop polls a flag.
#define __SUBTEXEL_POLLING_ATOMIC(name, T, builtin)                              \
  __SUBTEXEL_ATOMIC(name, T, {                                                   \
    if (__builtin_constant_p(value) && value == 0) __subtexel_yield(address);    \
    return builtin(address, value, __ATOMIC_RELAXED);                            \
  })

// A compare-and-swap that fails, or an exchange that changes nothing, may be waiting for a lock.
#define __SUBTEXEL_COMPARE_AND_SWAP(name, T)                                                                   \
  __SUBTEXEL_DEVICE T name(T *address, T expected, T value) {                                                  \
    __subtexel_order_block();                                                                                  \
    if (!__atomic_compare_exchange_n(address, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED))    \
      __subtexel_yield(address);                                                                               \
    return expected;                                                                                           \
  }

#define __SUBTEXEL_INTEGER_ATOMICS(T)                                                                     \
  __SUBTEXEL_POLLING_ATOMIC(atomicAdd, T, __atomic_fetch_add)                                             \
  __SUBTEXEL_POLLING_ATOMIC(atomicOr, T, __atomic_fetch_or)                                               \
  __SUBTEXEL_ATOMIC(atomicSub, T, { return __atomic_fetch_sub(address, value, __ATOMIC_RELAXED); })       \
  __SUBTEXEL_ATOMIC(atomicAnd, T, { return __atomic_fetch_and(address, value, __ATOMIC_RELAXED); })       \
  __SUBTEXEL_ATOMIC(atomicXor, T, { return __atomic_fetch_xor(address, value, __ATOMIC_RELAXED); })       \
  __SUBTEXEL_ATOMIC(atomicMin, T, { return __SUBTEXEL_UPDATE(T, address, old < value ? old : value); })   \
  __SUBTEXEL_ATOMIC(atomicMax, T, { return __SUBTEXEL_UPDATE(T, address, old > value ? old : value); })   \
  __SUBTEXEL_ATOMIC(atomicExch, T, {                                                                      \
    __subtexel_order_block();                                                                             \
    T old = __atomic_exchange_n(address, value, __ATOMIC_RELAXED);                                        \
    if (old == value) __subtexel_yield(address);                                                          \
    return old;                                                                                           \
  })                                                                                                      \
  __SUBTEXEL_COMPARE_AND_SWAP(atomicCAS, T)                                                               \
  __SUBTEXEL_COMPARE_AND_SWAP(atomicCAS_block, T)                                                         \
  __SUBTEXEL_COMPARE_AND_SWAP(atomicCAS_system, T)

__SUBTEXEL_INTEGER_ATOMICS(int)
__SUBTEXEL_INTEGER_ATOMICS(unsigned)
__SUBTEXEL_INTEGER_ATOMICS(long long)
__SUBTEXEL_INTEGER_ATOMICS(unsigned long long)
__SUBTEXEL_COMPARE_AND_SWAP(atomicCAS, unsigned short)
__SUBTEXEL_ATOMIC(atomicInc, unsigned, { return __SUBTEXEL_UPDATE(unsigned, address, old >= value ? 0 : old + 1); })
__SUBTEXEL_ATOMIC(atomicDec, unsigned, { return __SUBTEXEL_UPDATE(unsigned, address, old == 0 || old > value ? value : old - 1); })

namespace __subtexel {

__SUBTEXEL_DEVICE float flushSubnormal(float x) { return __builtin_fabsf(x) < 0x1p-126f ? __builtin_copysignf(0, x) : x; }

// A GPU flushes subnormals to zero when it adds floats in global memory. It keeps them in shared
// memory, which this does not tell apart.
__SUBTEXEL_DEVICE float atomicSum(float a, float b) { return flushSubnormal(flushSubnormal(a) + flushSubnormal(b)); }

} // namespace __subtexel

__SUBTEXEL_ATOMIC(atomicAdd, float, {
  using namespace __subtexel;
  return fromBits(__SUBTEXEL_UPDATE(unsigned, address, bitsOf(atomicSum(fromBits(old), value))));
})
__SUBTEXEL_ATOMIC(atomicExch, float, {
  return __subtexel::fromBits(__atomic_exchange_n((unsigned *)address, __subtexel::bitsOf(value), __ATOMIC_RELAXED));
})

// Programs from before Pascal define this overload themselves, which a template allows.
template <class = void>
__SUBTEXEL_ATOMIC(atomicAdd, double, {
  using namespace __subtexel;
  return fromBits(__SUBTEXEL_UPDATE(unsigned long long, address, bitsOf(fromBits(old) + value)));
})

// Vectors are added component by component, each atomically.
template <class = void> __SUBTEXEL_DEVICE float2 atomicAdd(float2 *address, float2 value) {
  return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)};
}
template <class = void> __SUBTEXEL_DEVICE float4 atomicAdd(float4 *address, float4 value) {
  return {atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y), atomicAdd(&address->z, value.z),
          atomicAdd(&address->w, value.w)};
}

#undef __SUBTEXEL_ATOMIC
#undef __SUBTEXEL_POLLING_ATOMIC
#undef __SUBTEXEL_COMPARE_AND_SWAP
#undef __SUBTEXEL_INTEGER_ATOMICS
