import { DEVICE_PROPERTIES, PROPERTY_SIZE_FIELDS } from '@subtexel/core/internal';

const SPECIAL_PROPERTIES: Record<string, string> = { uuid: 'cudaUUID_t uuid', luid: 'char luid[8]' };

/** `cudaDeviceProp` has a field for each of core's device properties. */
const deviceProperties = Object.entries(DEVICE_PROPERTIES).map(([name, value]) => {
  const type = PROPERTY_SIZE_FIELDS.some((field) => field === name) ? 'size_t' : 'int';
  return SPECIAL_PROPERTIES[name] ?? `${type} ${name}${Array.isArray(value) ? `[${value.length}]` : ''}`;
});

const MIP_FIELDS =
  'unsigned maxAnisotropy, cudaTextureFilterMode mipmapFilterMode, float mipmapLevelBias, ' +
  'float minMipmapLevelClamp, float maxMipmapLevelClamp, int disableTrilinearOptimization';

/**
 * The fields of each struct, in CUDA's order except for `cudaDeviceProp`. The C declarations and the offsets that the host reads both come from
 * here. A type must be listed before its first use. Names that start with two underscores are not CUDA's.
 */
export const STRUCTS: Readonly<Record<string, string>> = {
  cudaChannelFormatDesc: 'int x, int y, int z, int w, cudaChannelFormatKind f',
  cudaExtent: 'size_t width, size_t height, size_t depth',
  cudaPos: 'size_t x, size_t y, size_t z',
  cudaPitchedPtr: 'void *ptr, size_t pitch, size_t xsize, size_t ysize',
  cudaMemcpy3DParms:
    'cudaArray_t srcArray, cudaPos srcPos, cudaPitchedPtr srcPtr, ' +
    'cudaArray_t dstArray, cudaPos dstPos, cudaPitchedPtr dstPtr, cudaExtent extent, cudaMemcpyKind kind',
  // `= {}` zeroes only the first member of a union, so that member is padded to the size of the largest.
  __cudaArrayResource: 'cudaArray_t array, int __reserved[8]',
  __cudaMipmapResource: 'cudaMipmappedArray_t mipmap',
  __cudaLinearResource: 'void *devPtr, cudaChannelFormatDesc desc, size_t sizeInBytes',
  __cudaPitchedResource: 'void *devPtr, cudaChannelFormatDesc desc, size_t width, size_t height, size_t pitchInBytes',
  // The members are in the order of `cudaResourceType`.
  __cudaResource:
    '__cudaArrayResource array, __cudaMipmapResource mipmap, __cudaLinearResource linear, __cudaPitchedResource pitch2D',
  cudaResourceDesc: 'cudaResourceType resType, __cudaResource res, unsigned flags',
  cudaResourceViewDesc:
    'cudaResourceViewFormat format, size_t width, size_t height, size_t depth, ' +
    'unsigned firstMipmapLevel, unsigned lastMipmapLevel, unsigned firstLayer, unsigned lastLayer',
  cudaTextureDesc:
    'cudaTextureAddressMode addressMode[3], cudaTextureFilterMode filterMode, cudaTextureReadMode readMode, ' +
    `int sRGB, float borderColor[4], int normalizedCoords, ${MIP_FIELDS}, int seamlessCubemap`,
  // `__declared` keeps the declared texel type, which a program may overwrite in `channelDesc`. `__handle` numbers the
  // reference in device code.
  textureReference:
    'int normalized, cudaTextureFilterMode filterMode, cudaTextureAddressMode addressMode[3], ' +
    `cudaChannelFormatDesc channelDesc, int sRGB, ${MIP_FIELDS}, ` +
    'cudaChannelFormatDesc __declared, int __reserved[8], unsigned __handle',
  surfaceReference: 'cudaChannelFormatDesc channelDesc, unsigned __handle',
  cudaPointerAttributes: 'cudaMemoryType type, int device, void *devicePointer, void *hostPointer',
  cudaFuncAttributes:
    'size_t sharedSizeBytes, size_t constSizeBytes, size_t localSizeBytes, int maxThreadsPerBlock, int numRegs, ' +
    'int ptxVersion, int binaryVersion, int cacheModeCA, int maxDynamicSharedSizeBytes, int preferredShmemCarveout',
  cudaMemLocation: 'cudaMemLocationType type, int id',
  cudaUUID_t: 'char bytes[16]',
  cudaDeviceProp: `char name[256], size_t totalGlobalMem, int major, int minor, ${deviceProperties.join(', ')}`,
  dim3: 'unsigned x, unsigned y, unsigned z',
};

/** The entries of `STRUCTS` that are unions. */
export const UNIONS: ReadonlySet<string> = new Set(['__cudaResource']);

/** The handles, which are pointers to structs that are never defined. */
export const HANDLES: Readonly<Record<string, string>> = {
  cudaArray_t: 'struct cudaArray',
  cudaArray_const_t: 'const struct cudaArray',
  cudaMipmappedArray_t: 'struct cudaMipmappedArray',
  cudaMipmappedArray_const_t: 'const struct cudaMipmappedArray',
  cudaStream_t: 'struct CUstream_st',
  cudaEvent_t: 'struct CUevent_st',
};
