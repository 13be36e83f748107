// Fences, and the loads and stores that carry a hint for a GPU's caches.
#pragma once

#include "../host_defines.h"

// Tells the search for data races that the caller may be synchronising by hand, with a lock or a flag.
extern "C" __device__ void __subtexel_order_block();

// A block's threads all run on one host thread, so a call that the compiler cannot see through is fence enough.
__SUBTEXEL_DEVICE void __threadfence_block() { __subtexel_order_block(); }
__SUBTEXEL_DEVICE void __threadfence() { __subtexel_order_block(), __atomic_thread_fence(__ATOMIC_SEQ_CST); }
__SUBTEXEL_DEVICE void __threadfence_system() { __threadfence(); }

#define __SUBTEXEL_LOAD(name) \
  template <class T> __SUBTEXEL_DEVICE T name(const T *address) { return *address; }
#define __SUBTEXEL_STORE(name) \
  template <class T, class Value> __SUBTEXEL_DEVICE void name(T *address, Value value) { *address = value; }

__SUBTEXEL_LOAD(__ldg)
__SUBTEXEL_LOAD(__ldca)
__SUBTEXEL_LOAD(__ldcg)
__SUBTEXEL_LOAD(__ldcs)
__SUBTEXEL_LOAD(__ldcv)
__SUBTEXEL_LOAD(__ldlu)
__SUBTEXEL_STORE(__stwb)
__SUBTEXEL_STORE(__stcg)
__SUBTEXEL_STORE(__stcs)
__SUBTEXEL_STORE(__stwt)

#undef __SUBTEXEL_LOAD
#undef __SUBTEXEL_STORE
