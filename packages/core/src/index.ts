/// <reference lib="esnext.disposable" preserve="true" />
export { applyFix, checkDescriptor, type DescriptorCheck } from './check-descriptor.js';
export * from './constants.js';
export type { Memcpy3DParms, Position } from './copies/copy-3d.js';
export type * from './descriptors.js';
export type { LiveAllocation } from './device-api.js';
export type { DeviceProperties } from './device-properties.js';
export { CudaError } from './diagnostics/cuda-error.js';
export type { CudaWarning, Report } from './diagnostics/diagnostic.js';
export { cudaGetErrorName, cudaGetErrorString, type CudaStatus } from './diagnostics/status.js';
export { nearestName } from './diagnostics/wording.js';
export * from './enums.js';
export * from './fetch-table.js';
export {
  channelDescOf,
  formatNameOf,
  isInteger,
  isNormalizable,
  type ChannelDesc,
  type TypeName,
} from './formats/channel-desc.js';
export * from './formats/extent.js';
export * from './formats/table.js';
export type * from './handles.js';
export { fmaf } from './kernels/fmaf.js';
export type { Dim3, LaunchConfig, LaunchSize } from './kernels/launch-config.js';
export type { Kernel, Thread } from './kernels/thread.js';
export { fromHalf, toHalf } from './mipmaps/half.js';
export type { MipmapOptions } from './mipmaps/mipmap-api.js';
export type { Module } from './modules.js';
export { textureDescToCpp } from './references/cpp.js';
export type { Migration } from './references/migrate.js';
export type { BindOffset } from './references/reference-api.js';
export { TextureReference, type TextureDim } from './references/texture-reference.js';
export { createRuntime, type Runtime, type RuntimeOptions } from './runtime.js';
export type * from './sampling/batch-types.js';
export type * from './sampling/explanation.js';
export type { BatchFunctions } from './sampling/index.js';
export type { FetchArguments, FetchFunctions, FetchResult } from './sampling/single.js';
export type { Addressing, ChannelCount, Component } from './sampling/source.js';
export type * from './sampling/texel-types.js';
export type { CreateTextureOptions } from './textures/host-texture.js';
