/// <reference lib="esnext.disposable" preserve="true" />
export type { Memcpy3DParms, Position } from './copies/copy-3d.js';
export type { DeviceAttribute } from './cuda/attributes.js';
export * from './cuda/constants.js';
export type * from './cuda/descriptors.js';
export * from './cuda/enums.js';
export * from './cuda/fetch-table.js';
export type * from './cuda/handle-types.js';
export type { DeviceProperties } from './cuda/properties.js';
export * from './cuda/runtime-constants.js';
export type {
  CacheConfig,
  FuncAttribute,
  Limit,
  MemoryAdvice,
  MemoryLocation,
  MemoryType,
  SharedMemConfig,
  SurfaceType,
} from './cuda/runtime-enums.js';
export { make_cudaExtent, make_cudaPitchedPtr, make_cudaPos } from './cuda/struct-helpers.js';
export type * from './cuda/texel-types.js';
export type { LiveAllocation } from './device/device-api.js';
export { CudaError } from './diagnostics/cuda-error.js';
export type { CudaWarning, Report } from './diagnostics/diagnostic.js';
export { cudaGetErrorName, cudaGetErrorString, type CudaStatus } from './diagnostics/status.js';
export { nearestName } from './diagnostics/wording.js';
export type { Addressing } from './engine/source.js';
export type { BatchFunctions } from './fetch/batch-api.js';
export type * from './fetch/batch/batch-types.js';
export type * from './fetch/explain/explanation.js';
export type { FetchArguments, FetchFunctions, FetchResult } from './fetch/single.js';
export {
  channelDescOf,
  formatNameOf,
  isInteger,
  isNormalizable,
  type ChannelDesc,
  type TypeName,
} from './formats/channel-desc.js';
export type * from './formats/component.js';
export * from './formats/extent.js';
export { fromHalf, toHalf } from './formats/half.js';
export * from './formats/table.js';
export { fmaf } from './launch/fmaf.js';
export type { Dim3, LaunchConfig, LaunchSize } from './launch/launch-config.js';
export type { Module } from './launch/modules.js';
export type { Kernel, Thread } from './launch/thread.js';
export type { PointerAttributes } from './memory/unified-api.js';
export type { MipmapOptions } from './mipmaps/mipmap-api.js';
export { textureDescToCpp } from './references/cpp.js';
export type { Migration } from './references/migrate.js';
export type { BindOffset } from './references/reference-api.js';
export { TextureReference, type TextureDim } from './references/texture-reference.js';
export { createRuntime, type Runtime, type RuntimeOptions } from './runtime.js';
export { SurfaceReference, type SurfaceDim } from './surfaces/surface-reference.js';
export type { CreateTextureOptions } from './textures/host-texture.js';
export { applyFix, checkDescriptor, type DescriptorCheck } from './validation/check-descriptor.js';
