// The whole runtime API, which every .cu file includes by itself. It also compiles as C and as plain
// C++. Other projects' headers test for this include guard.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

// This comes first, because it opens the standard maths headers to kernels.
#include "device_functions.h"

#include "channel_descriptor.h"
#include "cuda_runtime_api.h"
#include "driver_functions.h"

#ifdef __cplusplus
#include "runtime/overloads.h"
#include "runtime/references.h"
#endif

#if defined(__CUDACC__) && __has_include("device_runtime.h")
#include "device_runtime.h"
#endif

#endif
