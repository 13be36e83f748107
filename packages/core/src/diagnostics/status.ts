/** The statuses of CUDA 13.0 that concern textures, each with its number and the text of `cudaGetErrorString`. */
export const STATUSES = {
  cudaSuccess: { code: 0, text: 'no error' },
  cudaErrorInvalidValue: { code: 1, text: 'invalid argument' },
  cudaErrorMemoryAllocation: { code: 2, text: 'out of memory' },
  cudaErrorInvalidConfiguration: { code: 9, text: 'invalid configuration argument' },
  cudaErrorInvalidPitchValue: { code: 12, text: 'invalid pitch argument' },
  cudaErrorInvalidSymbol: { code: 13, text: 'invalid device symbol' },
  cudaErrorInvalidHostPointer: { code: 16, text: 'invalid host pointer' },
  cudaErrorInvalidDevicePointer: { code: 17, text: 'invalid device pointer' },
  cudaErrorInvalidTexture: { code: 18, text: 'invalid texture reference' },
  cudaErrorInvalidTextureBinding: { code: 19, text: 'texture is not bound to a pointer' },
  cudaErrorInvalidChannelDescriptor: { code: 20, text: 'invalid channel descriptor' },
  cudaErrorInvalidMemcpyDirection: { code: 21, text: 'invalid copy direction for memcpy' },
  cudaErrorInvalidFilterSetting: { code: 26, text: 'linear filtering not supported for non-float type' },
  cudaErrorInvalidNormSetting: { code: 27, text: 'read as normalized float not supported for data type' },
  cudaErrorInvalidSurface: { code: 37, text: 'invalid surface reference' },
  cudaErrorInvalidDeviceFunction: { code: 98, text: 'invalid device function' },
  cudaErrorInvalidDevice: { code: 101, text: 'invalid device ordinal' },
  cudaErrorNoKernelImageForDevice: { code: 209, text: 'no kernel image is available for execution on the device' },
  cudaErrorInvalidResourceHandle: { code: 400, text: 'invalid resource handle' },
  cudaErrorSymbolNotFound: { code: 500, text: 'named symbol not found' },
  cudaErrorIllegalAddress: { code: 700, text: 'an illegal memory access was encountered' },
  cudaErrorLaunchOutOfResources: { code: 701, text: 'too many resources requested for launch' },
  cudaErrorContextIsDestroyed: { code: 709, text: 'context is destroyed' },
  cudaErrorMisalignedAddress: { code: 716, text: 'misaligned address' },
  cudaErrorLaunchFailure: { code: 719, text: 'unspecified launch failure' },
  cudaErrorNotSupported: { code: 801, text: 'operation not supported' },
  cudaErrorUnknown: { code: 999, text: 'unknown error' },
} as const;

/** The name of a `cudaError_t`. */
export type CudaStatus = keyof typeof STATUSES;

const UNRECOGNIZED = 'unrecognized error code';

function findStatus(status: CudaStatus | number): CudaStatus | undefined {
  return (Object.keys(STATUSES) as CudaStatus[]).find((name) => name === status || STATUSES[name].code === status);
}

/** Returns the name of a status that is given by name or number. */
export function cudaGetErrorName(status: CudaStatus | number): string {
  return findStatus(status) ?? UNRECOGNIZED;
}

/** Returns the text that CUDA prints for a status that is given by name or number. */
export function cudaGetErrorString(status: CudaStatus | number): string {
  const name = findStatus(status);
  return name ? STATUSES[name].text : UNRECOGNIZED;
}
