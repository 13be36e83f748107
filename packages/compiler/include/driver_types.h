// The enums, structs and handles of the runtime API. Most are generated from the tables that the
// host reads them with. Other projects' headers test for this include guard.
#ifndef __DRIVER_TYPES_H__
#define __DRIVER_TYPES_H__

#include <limits.h>
#include <stddef.h>

#include "host_defines.h"
#include "vector_types.h"

#include "generated/types.h"

typedef enum cudaError cudaError_t;
typedef unsigned long long cudaTextureObject_t;
typedef unsigned long long cudaSurfaceObject_t;

typedef void (*cudaHostFn_t)(void *userData);
typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *userData);

// Older names, and flags that change nothing here.
#define cudaDeviceBlockingSync cudaDeviceScheduleBlockingSync
#define cudaEventRecordDefault 0
#define cudaEventWaitDefault 0
#define cudaOccupancyDefault 0

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

#endif
