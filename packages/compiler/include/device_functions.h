// The device library that nvcc includes in every .cu file.
#pragma once

#include "vector_functions.h"

#ifdef __CUDACC__
// The standard headers' maths becomes callable from kernels. <utility> is among them because
// <cmath> declares part of it.
#pragma clang force_cuda_host_device begin
#include <cmath>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utility>
#pragma clang force_cuda_host_device end
#include <time.h>
#endif
