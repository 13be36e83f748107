// The maths library of a .cu file: the standard one, opened to kernels, and CUDA's additions.
#pragma once

#ifdef __CUDACC__
#include "library/standard_library.h"

#include "library/extra_math.h"
#include "library/min_max.h"
#include "library/special_functions.h"
#else
#include <math.h>
#endif
