// Each FAILS line makes a call that must return the status, and be reported with the id in its comment.
#include <stdio.h>

#define FAILS(status, call) ((call) == status && cudaGetLastError() == status ? 0 : printf("line %d\n", __LINE__))
#define LAUNCH(...) (__VA_ARGS__, cudaPeekAtLastError())

__constant__ float weights[4];
texture<float> tex;
__global__ void store(float *out) { *out = 1; }

int main() {
  float *device, *freed, *neverSet, host[4] = {}, *block = new float[3](), *gone = (float *)malloc(16);
  cudaArray_t array, stale;
  cudaStream_t stream, unsetStream;
  cudaTextureObject_t object;
  cudaResourceDesc res = {};
  cudaTextureDesc desc = {};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>(), wide = cudaCreateChannelDesc<double>();
  cudaMalloc(&device, 16), cudaMalloc(&freed, 16), cudaStreamCreate(&stream);
  cudaMallocArray(&array, &format, 4), cudaMallocArray(&stale, &format, 4);
  cudaFree(freed), cudaFreeArray(stale), cudaStreamDestroy(stream), free(gone);
  const cudaError_t Value = cudaErrorInvalidValue, Handle = cudaErrorInvalidResourceHandle;
  const cudaMemcpyKind up = cudaMemcpyHostToDevice, down = cudaMemcpyDeviceToHost;

  FAILS(Value, cudaMalloc((void **)NULL, 4)); // bad-pointer-argument: with &
  FAILS(Value, cudaMalloc((void **)device, 4)); // bad-pointer-argument: device memory
  FAILS(Value, cudaMemcpy(neverSet, host, 4, up)); // bad-pointer-argument: never given a value
  FAILS(Value, cudaMemcpy(array, host, 4, up)); // array-as-pointer: cudaMemcpy2DToArray
  FAILS(Value, cudaMemcpy(device, gone, 4, up)); // bad-pointer-argument: host memory that has been freed
  FAILS(Value, cudaMemcpy(device, (void *)0x7fffff00, 4, up)); // bad-pointer-argument: 0x7fffff00
  FAILS(Value, cudaMemcpy(device, NULL, 4, up)); // invalid-argument: src is NULL
  FAILS(Value, cudaMemcpy(host, device, 4, up)); // wrong-memory-side: destination comes first
  FAILS(Value, cudaMemcpy(device + 2, host, 16, up)); // copy-out-of-bounds: room for 8 bytes
  FAILS(Value, cudaMemcpy(host, freed + 1, 4, down)); // freed-pointer: src
  FAILS(Value, cudaMemset(device, 0, (size_t)-1)); // copy-out-of-bounds: 4294967295
  FAILS(cudaErrorInvalidMemcpyDirection, cudaMemcpy(host, device, 4, (cudaMemcpyKind)-7)); // invalid-copy-kind: -7
  FAILS(Value, cudaFree(freed)); // freed-pointer: once
  FAILS(Value, cudaFree(device + 1)); // invalid-free: 4 bytes from the start
  FAILS(Value, cudaFree(block)); // invalid-free: host memory
  FAILS(Value, cudaFree(array)); // bad-pointer-argument: an array
  FAILS(Handle, cudaFreeArray((cudaArray_t)device)); // bad-pointer-argument: device memory
  FAILS(Handle, cudaMemcpyToArray(stale, 0, 0, host, 16, up)); // freed-array: dst
  FAILS(Handle, cudaStreamSynchronize(stream)); // invalid-handle: destroyed
  FAILS(Handle, cudaStreamSynchronize(unsetStream)); // bad-pointer-argument: never given a value
  FAILS(cudaErrorMemoryAllocation, cudaMalloc(&freed, (size_t)-1)); // out-of-memory: share 4 GiB
  FAILS(cudaErrorInvalidChannelDescriptor, cudaMallocArray(&stale, &wide, 4)); // invalid-channel-desc: None
  FAILS(Value, cudaMemcpy3D((cudaMemcpy3DParms *)8)); // bad-pointer-argument: null pointer
  FAILS(cudaErrorInvalidSymbol, cudaMemcpyToSymbol("weights", host, 4)); // invalid-symbol: weights
  FAILS(cudaErrorInvalidSymbol, cudaMemcpyToSymbol(&weights, host, 4)); // invalid-symbol: &
  FAILS(Value, cudaMemcpy(weights, host, 4, up)); // wrong-memory-side: use cudaMemcpyToSymbol
  FAILS(Value, cudaBindTexture(NULL, &tex, device, NULL, 4)); // bad-pointer-argument: desc
  FAILS(cudaErrorInvalidDevice, cudaSetDevice(1)); // invalid-device: cudaGetDeviceCount
  FAILS(Handle, cudaCreateTextureObject(&object, &res, &desc, NULL)); // invalid-handle: NULL
  res.resType = (cudaResourceType)0x1234;
  FAILS(Value, cudaCreateTextureObject(&object, &res, &desc, NULL)); // invalid-enum: 4660
  FAILS(Value, cudaGetTextureObjectTextureDesc(&desc, ~0ull)); // no-such-object: never created
  FAILS(Value, cudaBindTexture(NULL, tex, device + 1)); // bind-offset-required: size_t
  FAILS(cudaErrorInvalidDeviceFunction, cudaLaunchKernel(puts, 1, 1, NULL)); // invalid-kernel: the kernel itself
  FAILS(Value, cudaLaunchKernel(store, 1, 1, NULL)); // bad-pointer-argument: args
  FAILS(cudaErrorInvalidConfiguration, LAUNCH(store<<<1, 2048>>>(device))); // invalid-launch: (n + block - 1)

  // CUDA cannot see these two, so the calls succeed.
  FAILS(cudaSuccess, cudaMemcpy(device, block, 16, up)); // host-buffer-too-small: holds 12 bytes
  cudaMemcpy3DParms parms;
  parms.srcPtr = make_cudaPitchedPtr(host, 16, 4, 1), parms.dstArray = array, parms.extent = make_cudaExtent(4, 1, 1);
  FAILS(cudaSuccess, (parms.kind = up, cudaMemcpy3D(&parms))); // uninitialised-struct: srcArray, srcPos.x

  // A kernel's fault surfaces at the next call that reaches the device, and stays until a reset.
  if (LAUNCH(store<<<1, 1>>>(host)) != cudaSuccess) puts("the launch failed");
  FAILS(cudaErrorIllegalAddress, cudaDeviceSynchronize());
  FAILS(cudaErrorIllegalAddress, cudaMalloc(&device, 4));
  if (!malloc(1 << 20) || cudaDeviceReset() || cudaMalloc(&device, 4)) puts("the reset failed");
}
