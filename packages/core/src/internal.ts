// What @subtexel/workers builds on. It is no part of the public API, and may change in any release.

export * from './arguments.js';
export { Context, Handle } from './context.js';
export { createReport, defineDiagnostic, type Diagnostic } from './diagnostics/diagnostic.js';
export { Call, Reporter } from './diagnostics/reporter.js';
export { invalidArgument } from './diagnostics/rows/arguments.js';
export { freedPointer } from './diagnostics/rows/memory.js';
export { nullObject } from './diagnostics/rows/textures.js';
export { DIAGNOSTICS } from './diagnostics/table.js';
export { Hazards } from './kernels/hazards.js';
export { volumeOf, type LaunchShape } from './kernels/launch-config.js';
export { checkLaunch, watchLaunch } from './kernels/launch.js';
export { checkKernel, runBlocks } from './kernels/run-blocks.js';
export { createThread } from './kernels/thread.js';
export { Allocation, Heap } from './memory/heap.js';
export { Pointer } from './memory/pointer.js';
export * from './pinning.js';
export { contextOf } from './runtime.js';
export * from './sampling/batch.js';
export * from './sampling/job.js';
export { Engine, STATIC_BYTES, WORKSPACE_BYTES } from './sampling/engine.js';
export { createFetchFunctions } from './sampling/index.js';
export type { Sampler } from './sampling/sampler.js';
export type { TextureSource } from './sampling/source.js';
export { createSurfaceFunctions, type SurfaceLayout } from './surfaces/surface-functions.js';
export { resolveSurface, SurfaceHandle } from './surfaces/surface-object.js';
export { createSamplingHost } from './textures/resolve.js';
export { TextureHandle } from './textures/texture-object.js';
