// The parts of the C library that kernels may call, besides maths, malloc and free.
#pragma once

#include <assert.h>
#include <stdio.h>
#include <time.h>

#include "host_defines.h"

extern "C" {
__device__ int printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
__device__ void __assert_fail(const char *condition, const char *file, int line, const char *function)
    __attribute__((noreturn));
__device__ void __subtexel_trap() __attribute__((noreturn));
__device__ long long __subtexel_clock();
}

__SUBTEXEL_DEVICE void __trap() { __subtexel_trap(); }
__SUBTEXEL_DEVICE void __brkpt() { __subtexel_trap(); }
__SUBTEXEL_DEVICE long long clock64() { return __subtexel_clock(); }
__SUBTEXEL_DEVICE clock_t clock() { return __subtexel_clock(); }
