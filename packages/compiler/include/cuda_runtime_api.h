// The C functions of the runtime API. Other projects' headers test for this include guard.
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

#include "driver_types.h"

#define __CUDART_API_VERSION CUDART_VERSION

#ifdef __cplusplus
#define __SUBTEXEL_DEFAULT(value) = value
extern "C" {
#else
#define __SUBTEXEL_DEFAULT(value)
#endif

#include "generated/calls.h"

const char *cudaGetErrorName(cudaError_t error);
const char *cudaGetErrorString(cudaError_t error);

static __inline__ cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f) {
  cudaChannelFormatDesc desc = {x, y, z, w, f};
  return desc;
}

// The flags of these three change nothing here.
static __inline__ cudaError_t cudaInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  (void)deviceFlags, (void)flags;
  return cudaSetDevice(device);
}

static __inline__ cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream __SUBTEXEL_DEFAULT(0),
                                                       unsigned flags __SUBTEXEL_DEFAULT(0)) {
  (void)flags;
  return cudaEventRecord(event, stream);
}

static __inline__ cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks, const void *func,
                                                                                     int blockSize, size_t sharedBytes,
                                                                                     unsigned flags) {
  (void)flags;
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, sharedBytes);
}

// Work is finished when it is issued, so a stream's callback can run at once.
static __inline__ cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *userData) {
  cudaError_t status = cudaStreamQuery(stream);
  if (status == cudaSuccess) function(userData);
  return status;
}

static __inline__ cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback,
                                                    void *userData, unsigned flags) {
  cudaError_t status = cudaStreamQuery(stream);
  (void)flags;
  if (status == cudaSuccess) callback(stream, status, userData);
  return status;
}

#ifdef __cplusplus
}
#endif

#endif
