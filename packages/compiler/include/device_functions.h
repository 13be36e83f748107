// The device library that nvcc includes in every .cu file. It must come before any standard
// header, because it decides which of their functions kernels may call.
#pragma once

#include "vector_functions.h"

#ifdef __CUDACC__
#include "math_functions.h"

#include "library/atomics.h"
#include "library/conversions.h"
#include "library/fast_math.h"
#include "library/integers.h"
#include "library/memory.h"
#include "library/rounded_arithmetic.h"
#include "library/simd.h"
#endif
