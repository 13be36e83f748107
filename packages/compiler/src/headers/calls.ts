// The parameters of each runtime function that returns a `cudaError_t`. The C prototypes and the code that converts
// arguments for core both come from here.
//
// A pointer to a non-const type other than `void` is an output. `?` marks a pointer that may be null. The types `symbol`,
// `kernel` and `address` are `void` pointers in C, which name a device variable, name a kernel, or are not looked at.

const STREAM = 'cudaStream_t stream = 0';
const KIND = 'cudaMemcpyKind kind';
const DESC = 'const cudaChannelFormatDesc *desc';
const RECTANGLE = `size_t width, size_t height, ${KIND}`;
const CORNER = 'size_t wOffset, size_t hOffset';
const TWO_ARRAYS =
  'cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc';
const LAUNCH = `kernel func, dim3 gridDim, dim3 blockDim, address *args?, size_t sharedMem = 0, ${STREAM}`;
const TEXREF = 'const textureReference *texref';

const DEVICE = {
  cudaGetLastError: '',
  cudaPeekAtLastError: '',
  cudaDeviceSynchronize: '',
  cudaDeviceReset: '',
  cudaGetDeviceCount: 'int *count',
  cudaGetDevice: 'int *device',
  cudaSetDevice: 'int device',
  cudaChooseDevice: 'int *device, address prop',
  cudaSetDeviceFlags: 'unsigned flags',
  cudaGetDeviceFlags: 'unsigned *flags',
  cudaGetDeviceProperties: 'cudaDeviceProp *prop, int device',
  cudaDeviceGetAttribute: 'int *value, cudaDeviceAttr attr, int device',
  cudaDeviceGetTexture1DLinearMaxWidth: `size_t *width, ${DESC}, int device`,
  cudaDeviceCanAccessPeer: 'int *canAccessPeer, int device, int peerDevice',
  cudaDeviceEnablePeerAccess: 'int peerDevice, unsigned flags',
  cudaDeviceDisablePeerAccess: 'int peerDevice',
  cudaDeviceSetLimit: 'cudaLimit limit, size_t value',
  cudaDeviceGetLimit: 'size_t *value, cudaLimit limit',
  cudaDeviceSetCacheConfig: 'cudaFuncCache cacheConfig',
  cudaDeviceGetCacheConfig: 'cudaFuncCache *cacheConfig',
  cudaDeviceSetSharedMemConfig: 'cudaSharedMemConfig config',
  cudaDeviceGetSharedMemConfig: 'cudaSharedMemConfig *config',
  cudaDriverGetVersion: 'int *version',
  cudaRuntimeGetVersion: 'int *version',
  cudaThreadSynchronize: '',
  cudaThreadExit: '',
  cudaThreadSetLimit: 'cudaLimit limit, size_t value',
  cudaThreadGetLimit: 'size_t *value, cudaLimit limit',
  cudaThreadSetCacheConfig: 'cudaFuncCache cacheConfig',
  cudaThreadGetCacheConfig: 'cudaFuncCache *cacheConfig',
  cudaProfilerStart: '',
  cudaProfilerStop: '',
};

const STREAMS = {
  cudaStreamCreate: 'cudaStream_t *stream',
  cudaStreamCreateWithFlags: 'cudaStream_t *stream, unsigned flags',
  cudaStreamCreateWithPriority: 'cudaStream_t *stream, unsigned flags, int priority',
  cudaDeviceGetStreamPriorityRange: 'int *leastPriority?, int *greatestPriority?',
  cudaStreamGetFlags: 'cudaStream_t stream, unsigned *flags',
  cudaStreamGetPriority: 'cudaStream_t stream, int *priority',
  cudaStreamAttachMemAsync:
    'cudaStream_t stream, void *devPtr, size_t length = 0, unsigned flags = cudaMemAttachSingle',
  cudaStreamDestroy: 'cudaStream_t stream',
  cudaStreamSynchronize: 'cudaStream_t stream',
  cudaStreamQuery: 'cudaStream_t stream',
  cudaStreamWaitEvent: 'cudaStream_t stream, cudaEvent_t event, unsigned flags = 0',
  cudaEventCreate: 'cudaEvent_t *event',
  cudaEventCreateWithFlags: 'cudaEvent_t *event, unsigned flags',
  cudaEventDestroy: 'cudaEvent_t event',
  cudaEventRecord: `cudaEvent_t event, ${STREAM}`,
  cudaEventQuery: 'cudaEvent_t event',
  cudaEventSynchronize: 'cudaEvent_t event',
  cudaEventElapsedTime: 'float *ms, cudaEvent_t start, cudaEvent_t end',
};

const MEMORY = {
  cudaMalloc: 'void **devPtr, size_t size',
  cudaMallocAsync: 'void **devPtr, size_t size, cudaStream_t stream',
  cudaMallocManaged: 'void **devPtr, size_t size, unsigned flags = cudaMemAttachGlobal',
  cudaMallocHost: 'void **ptr, size_t size',
  cudaHostAlloc: 'void **ptr, size_t size, unsigned flags',
  cudaMallocPitch: 'void **devPtr, size_t *pitch, size_t width, size_t height',
  cudaMalloc3D: 'cudaPitchedPtr *pitchedDevPtr, cudaExtent extent',
  cudaFree: 'void *devPtr',
  cudaFreeAsync: 'void *devPtr, cudaStream_t stream',
  cudaFreeHost: 'void *ptr',
  cudaHostRegister: 'void *ptr, size_t size, unsigned flags',
  cudaHostUnregister: 'void *ptr',
  cudaHostGetDevicePointer: 'void **devPtr, void *hostPtr, unsigned flags',
  cudaHostGetFlags: 'unsigned *flags, void *hostPtr',
  cudaPointerGetAttributes: 'cudaPointerAttributes *attributes, const void *ptr',
  cudaMemGetInfo: 'size_t *free?, size_t *total?',
  cudaMemPrefetchAsync: `const void *devPtr, size_t count, int dstDevice, ${STREAM}`,
  cudaMemAdvise: 'const void *devPtr, size_t count, cudaMemoryAdvise advice, int device',
  cudaGetSymbolAddress: 'void **devPtr, symbol symbol',
  cudaGetSymbolSize: 'size_t *size, symbol symbol',
  cudaMallocArray: `cudaArray_t *array, ${DESC}, size_t width, size_t height = 0, unsigned flags = 0`,
  cudaMalloc3DArray: `cudaArray_t *array, ${DESC}, cudaExtent extent, unsigned flags = 0`,
  cudaMallocMipmappedArray: `cudaMipmappedArray_t *mipmap, ${DESC}, cudaExtent extent, unsigned numLevels, unsigned flags = 0`,
  cudaGetMipmappedArrayLevel: 'cudaArray_t *array, cudaMipmappedArray_const_t mipmap, unsigned level',
  cudaArrayGetInfo: 'cudaChannelFormatDesc *desc?, cudaExtent *extent?, unsigned *flags?, cudaArray_t array',
  cudaGetChannelDesc: 'cudaChannelFormatDesc *desc, cudaArray_const_t array',
  cudaFreeArray: 'cudaArray_t array',
  cudaFreeMipmappedArray: 'cudaMipmappedArray_t mipmap',
  cudaMemcpyArrayToArray: `${TWO_ARRAYS}, size_t count, ${KIND} = cudaMemcpyDeviceToDevice`,
  cudaMemcpy2DArrayToArray: `${TWO_ARRAYS}, ${RECTANGLE} = cudaMemcpyDeviceToDevice`,
};

/** Each of these also has an `Async` form that takes a stream. */
const COPIES = {
  cudaMemcpy: `void *dst, const void *src, size_t count, ${KIND}`,
  cudaMemcpy2D: `void *dst, size_t dpitch, const void *src, size_t spitch, ${RECTANGLE}`,
  cudaMemcpy2DToArray: `cudaArray_t dst, ${CORNER}, const void *src, size_t spitch, ${RECTANGLE}`,
  cudaMemcpy2DFromArray: `void *dst, size_t dpitch, cudaArray_const_t src, ${CORNER}, ${RECTANGLE}`,
  cudaMemcpyToArray: `cudaArray_t dst, ${CORNER}, const void *src, size_t count, ${KIND}`,
  cudaMemcpyFromArray: `void *dst, cudaArray_const_t src, ${CORNER}, size_t count, ${KIND}`,
  cudaMemcpy3D: 'const cudaMemcpy3DParms *parms',
  cudaMemcpyToSymbol: `symbol symbol, const void *src, size_t count, size_t offset = 0, ${KIND} = cudaMemcpyHostToDevice`,
  cudaMemcpyFromSymbol: `void *dst, symbol symbol, size_t count, size_t offset = 0, ${KIND} = cudaMemcpyDeviceToHost`,
  cudaMemcpyPeer: 'void *dst, int dstDevice, const void *src, int srcDevice, size_t count',
  cudaMemset: 'void *devPtr, int value, size_t count',
  cudaMemset2D: 'void *devPtr, size_t pitch, int value, size_t width, size_t height',
  cudaMemset3D: 'cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent',
};

const TEXTURES = {
  cudaCreateTextureObject:
    'cudaTextureObject_t *texObject, const cudaResourceDesc *resDesc, const cudaTextureDesc *texDesc?, const cudaResourceViewDesc *resViewDesc?',
  cudaDestroyTextureObject: 'cudaTextureObject_t texObject',
  cudaGetTextureObjectResourceDesc: 'cudaResourceDesc *resDesc, cudaTextureObject_t texObject',
  cudaGetTextureObjectTextureDesc: 'cudaTextureDesc *texDesc, cudaTextureObject_t texObject',
  cudaGetTextureObjectResourceViewDesc: 'cudaResourceViewDesc *resViewDesc, cudaTextureObject_t texObject',
  cudaCreateSurfaceObject: 'cudaSurfaceObject_t *surfObject, const cudaResourceDesc *resDesc',
  cudaDestroySurfaceObject: 'cudaSurfaceObject_t surfObject',
  cudaGetSurfaceObjectResourceDesc: 'cudaResourceDesc *resDesc, cudaSurfaceObject_t surfObject',
  cudaBindTexture: `size_t *offset?, ${TEXREF}, const void *devPtr, ${DESC}, size_t size = 0xffffffffu`,
  cudaBindTexture2D: `size_t *offset?, ${TEXREF}, const void *devPtr, ${DESC}, size_t width, size_t height, size_t pitch`,
  cudaBindTextureToArray: `${TEXREF}, cudaArray_const_t array, ${DESC}?`,
  cudaBindTextureToMipmappedArray: `${TEXREF}, cudaMipmappedArray_const_t mipmap, ${DESC}?`,
  cudaUnbindTexture: TEXREF,
  cudaGetTextureAlignmentOffset: `size_t *offset, ${TEXREF}`,
  cudaGetTextureReference: 'const textureReference **texref, address symbol',
  cudaBindSurfaceToArray: `const surfaceReference *surfref, cudaArray_const_t array, ${DESC}?`,
  cudaGetSurfaceReference: 'const surfaceReference **surfref, address symbol',
};

const LAUNCHES = {
  // Clang turns `<<<…>>>` into calls of these three.
  cudaConfigureCall: `dim3 gridDim, dim3 blockDim, size_t sharedMem = 0, ${STREAM}`,
  cudaSetupArgument: 'address arg, size_t size, size_t offset',
  cudaLaunch: 'kernel func',
  cudaLaunchKernel: LAUNCH,
  cudaFuncGetAttributes: 'cudaFuncAttributes *attributes, kernel func',
  cudaFuncSetAttribute: 'kernel func, cudaFuncAttribute attr, int value',
  cudaFuncSetCacheConfig: 'kernel func, cudaFuncCache cacheConfig',
  cudaFuncSetSharedMemConfig: 'kernel func, cudaSharedMemConfig config',
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: 'int *numBlocks, kernel func, int blockSize, size_t dynamicSMemSize',
};

/** The parameter list of every runtime function that the host provides, by name. */
export const CALLS: Readonly<Record<string, string>> = {
  ...DEVICE,
  ...STREAMS,
  ...MEMORY,
  ...COPIES,
  ...Object.fromEntries(Object.entries(COPIES).map(([name, list]) => [`${name}Async`, `${list}, ${STREAM}`])),
  ...TEXTURES,
  ...LAUNCHES,
};
