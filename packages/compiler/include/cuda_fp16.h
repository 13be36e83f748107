// Half-precision numbers: the types __half and __half2, their conversions and their arithmetic.
#pragma once

#include "library/half_types.h"

#ifdef __cplusplus
#include "library/half_arithmetic.h"
#include "library/half_conversions.h"
#endif

#ifdef __CUDACC__
#include "library/half_device.h"
#endif
