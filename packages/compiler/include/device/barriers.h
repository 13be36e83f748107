// Barriers for the threads of a block. As on a GPU, they do not wait for threads that have exited.
#pragma once

#include "host_defines.h"

// Waits for the block, and returns how many of its threads passed a predicate that is not zero.
extern "C" __device__ int __subtexel_barrier(int predicate);

__SUBTEXEL_DEVICE void __syncthreads() { __subtexel_barrier(0); }
__SUBTEXEL_DEVICE int __syncthreads_count(int predicate) { return __subtexel_barrier(predicate); }
__SUBTEXEL_DEVICE int __syncthreads_or(int predicate) { return __subtexel_barrier(predicate) != 0; }
__SUBTEXEL_DEVICE int __syncthreads_and(int predicate) { return __subtexel_barrier(!predicate) == 0; }
