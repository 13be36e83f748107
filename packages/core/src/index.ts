export type * from './descriptors.js';
export { CudaError } from './diagnostics/cuda-error.js';
export type { CudaWarning, Report } from './diagnostics/diagnostic.js';
export { cudaGetErrorName, cudaGetErrorString, type CudaStatus } from './diagnostics/status.js';
export * from './enums.js';
export * from './fetch-table.js';
export { channelDescOf, formatNameOf, type ChannelDesc, type TypeName } from './formats/channel-desc.js';
export * from './formats/extent.js';
export * from './formats/table.js';
