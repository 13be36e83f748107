// The C++ overloads of the runtime API. They take typed pointers, device variables and kernels
// where the C functions take void pointers.
#pragma once

#include "../cuda_runtime_api.h"

#define __SUBTEXEL_OVERLOAD template <class T> __forceinline__ cudaError_t

__SUBTEXEL_OVERLOAD cudaMalloc(T **devPtr, size_t size) { return ::cudaMalloc((void **)devPtr, size); }

__SUBTEXEL_OVERLOAD cudaMallocAsync(T **devPtr, size_t size, cudaStream_t stream) {
  return ::cudaMallocAsync((void **)devPtr, size, stream);
}

__SUBTEXEL_OVERLOAD cudaMallocManaged(T **devPtr, size_t size, unsigned flags = cudaMemAttachGlobal) {
  return ::cudaMallocManaged((void **)devPtr, size, flags);
}

__SUBTEXEL_OVERLOAD cudaMallocPitch(T **devPtr, size_t *pitch, size_t width, size_t height) {
  return ::cudaMallocPitch((void **)devPtr, pitch, width, height);
}

__SUBTEXEL_OVERLOAD cudaMallocHost(T **ptr, size_t size) { return ::cudaMallocHost((void **)ptr, size); }

__SUBTEXEL_OVERLOAD cudaMallocHost(T **ptr, size_t size, unsigned flags) {
  return ::cudaHostAlloc((void **)ptr, size, flags);
}

__SUBTEXEL_OVERLOAD cudaHostAlloc(T **ptr, size_t size, unsigned flags) {
  return ::cudaHostAlloc((void **)ptr, size, flags);
}

__SUBTEXEL_OVERLOAD cudaHostGetDevicePointer(T **devPtr, void *hostPtr, unsigned flags) {
  return ::cudaHostGetDevicePointer((void **)devPtr, hostPtr, flags);
}

__forceinline__ cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
  return ::cudaEventCreateWithFlags(event, flags);
}

// CUDA 13 names the place of managed memory with a cudaMemLocation, and earlier releases with a number.
__forceinline__ int __subtexel_device_at(cudaMemLocation location) {
  return location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId;
}

__forceinline__ cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, cudaMemLocation location, unsigned,
                                                 cudaStream_t stream = 0) {
  return ::cudaMemPrefetchAsync(devPtr, count, __subtexel_device_at(location), stream);
}

__forceinline__ cudaError_t cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice,
                                          cudaMemLocation location) {
  return ::cudaMemAdvise(devPtr, count, advice, __subtexel_device_at(location));
}

// A device variable is identified by the address of its stand-in on the host.
#define __SUBTEXEL_SYMBOL (const void *)__builtin_addressof(symbol)

__SUBTEXEL_OVERLOAD cudaMemcpyToSymbol(const T &symbol, const void *src, size_t count, size_t offset = 0,
                                       cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return ::cudaMemcpyToSymbol(__SUBTEXEL_SYMBOL, src, count, offset, kind);
}

__SUBTEXEL_OVERLOAD cudaMemcpyToSymbolAsync(const T &symbol, const void *src, size_t count, size_t offset = 0,
                                            cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0) {
  return ::cudaMemcpyToSymbolAsync(__SUBTEXEL_SYMBOL, src, count, offset, kind, stream);
}

__SUBTEXEL_OVERLOAD cudaMemcpyFromSymbol(void *dst, const T &symbol, size_t count, size_t offset = 0,
                                         cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return ::cudaMemcpyFromSymbol(dst, __SUBTEXEL_SYMBOL, count, offset, kind);
}

__SUBTEXEL_OVERLOAD cudaMemcpyFromSymbolAsync(void *dst, const T &symbol, size_t count, size_t offset = 0,
                                              cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0) {
  return ::cudaMemcpyFromSymbolAsync(dst, __SUBTEXEL_SYMBOL, count, offset, kind, stream);
}

__SUBTEXEL_OVERLOAD cudaGetSymbolAddress(void **devPtr, const T &symbol) {
  return ::cudaGetSymbolAddress(devPtr, __SUBTEXEL_SYMBOL);
}

__SUBTEXEL_OVERLOAD cudaGetSymbolSize(size_t *size, const T &symbol) {
  return ::cudaGetSymbolSize(size, __SUBTEXEL_SYMBOL);
}

#undef __SUBTEXEL_SYMBOL

__SUBTEXEL_OVERLOAD cudaLaunchKernel(T *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem = 0,
                                     cudaStream_t stream = 0) {
  return ::cudaLaunchKernel((const void *)func, gridDim, blockDim, args, sharedMem, stream);
}

__SUBTEXEL_OVERLOAD cudaFuncGetAttributes(cudaFuncAttributes *attributes, T *func) {
  return ::cudaFuncGetAttributes(attributes, (const void *)func);
}

__SUBTEXEL_OVERLOAD cudaFuncSetAttribute(T *func, cudaFuncAttribute attr, int value) {
  return ::cudaFuncSetAttribute((const void *)func, attr, value);
}

__SUBTEXEL_OVERLOAD cudaFuncSetCacheConfig(T *func, cudaFuncCache cacheConfig) {
  return ::cudaFuncSetCacheConfig((const void *)func, cacheConfig);
}

__SUBTEXEL_OVERLOAD cudaFuncSetSharedMemConfig(T *func, cudaSharedMemConfig config) {
  return ::cudaFuncSetSharedMemConfig((const void *)func, config);
}

__SUBTEXEL_OVERLOAD cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, T func, int blockSize,
                                                                  size_t dynamicSMemSize) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, (const void *)func, blockSize, dynamicSMemSize);
}

// Finds the largest block, in whole warps, that keeps the most threads on a multiprocessor.
template <class T, class SharedBytes>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *minGridSize, int *blockSize, T func,
                                                           SharedBytes sharedBytesOf, int blockSizeLimit = 0) {
  int multiprocessors = 0, mostThreads = 0;
  ::cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0);
  *minGridSize = *blockSize = 0;
  for (int size = blockSizeLimit > 0 && blockSizeLimit < 1024 ? blockSizeLimit : 1024; size > 0; size = (size - 1) & ~31) {
    int blocks = 0;
    cudaError_t status = ::cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, func, size, sharedBytesOf(size));
    if (status != cudaSuccess) return status;
    if (blocks * size <= mostThreads) continue;
    mostThreads = blocks * size;
    *minGridSize = blocks * multiprocessors;
    *blockSize = size;
  }
  return cudaSuccess;
}

__SUBTEXEL_OVERLOAD cudaOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, T func,
                                                       size_t dynamicSMemSize = 0, int blockSizeLimit = 0) {
  return ::cudaOccupancyMaxPotentialBlockSizeVariableSMem(
      minGridSize, blockSize, func, [=](int) { return dynamicSMemSize; }, blockSizeLimit);
}

#undef __SUBTEXEL_OVERLOAD
