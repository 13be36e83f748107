// What the other packages of subtexel build on. It is not part of the public API, and may change in any release.

export * from './cuda/attributes.js';
export * from './cuda/limits.js';
export * from './cuda/properties.js';
export * from './cuda/runtime-enums.js';
export { Context } from './device/context.js';
export { Handle } from './device/handle.js';
export * from './diagnostics/definitions/arguments.js';
export * from './diagnostics/definitions/copies.js';
export * from './diagnostics/definitions/device-code.js';
export * from './diagnostics/definitions/host-code.js';
export * from './diagnostics/definitions/launch.js';
export * from './diagnostics/definitions/memory.js';
export * from './diagnostics/definitions/pointers.js';
export * from './diagnostics/definitions/pool.js';
export * from './diagnostics/definitions/references.js';
export { nullObject } from './diagnostics/definitions/textures.js';
export { createReport, defineDiagnostic, type Diagnostic } from './diagnostics/diagnostic.js';
export { Call, Reporter } from './diagnostics/reporter.js';
export * from './diagnostics/search.js';
export { STATUSES } from './diagnostics/status.js';
export { DIAGNOSTICS } from './diagnostics/table.js';
export { quote, show } from './diagnostics/wording.js';
export { Engine, STATIC_BYTES, WORKSPACE_BYTES } from './engine/engine.js';
export * from './engine/job.js';
export { runJob } from './engine/run-job.js';
export type { Sampler } from './engine/sampler.js';
export * from './engine/stage-runner.js';
export type { TextureSource } from './engine/source.js';
export * from './fetch/batch/batch.js';
export { checkChannels, checkFamily, warnOfTexelCoordinates } from './fetch/checks.js';
export * from './fetch/pinning.js';
export { createSamplingHost } from './fetch/resolve.js';
export { resolveTexture } from './fetch/resolve.js';
export { FETCH_NAMES, SIGNATURES, type Signature } from './fetch/signature.js';
export { createFetchFunctions } from './fetch/functions.js';
export { resultCount, warnOfFetch } from './fetch/single.js';
export { markSuspect, warnOfSuspect, warnOfSuspectFetch } from './fetch/suspect-results.js';
export { FULL_SCALE } from './formats/full-scale.js';
export { linearToSrgb, srgbToLinear } from './formats/srgb.js';
export { CompiledKernel } from './launch/compiled-kernel.js';
export { Hazards } from './launch/hazards.js';
export { volumeOf, type LaunchShape } from './launch/launch-config.js';
export { checkLaunch, launchCompiled, watchLaunch } from './launch/launch.js';
export { ModuleState } from './launch/module-state.js';
export { checkKernel, runBlocks } from './launch/run-blocks.js';
export { createThread } from './launch/thread.js';
export { AddressIndex } from './memory/address-index.js';
export { ArrayHandle } from './memory/array.js';
export { Allocation, Heap, type AllocationKind, type HeapObserver } from './memory/heap.js';
export { Pointer, pointerAt, pointerOf, type PointerOwner } from './memory/pointer.js';
export { DeviceSymbol } from './memory/symbols.js';
export { floatLiteral } from './references/cpp.js';
export { stateOf } from './references/texture-reference.js';
export { RuntimeState } from './runtime-state.js';
export { contextOf } from './runtime.js';
export { resolveSurface } from './surfaces/surface-api.js';
export {
  ACCESSES as SURFACE_ACCESSES,
  createLocator as createSurfaceLocator,
  createSurfaceFunctions,
  type SurfaceLayout,
} from './surfaces/surface-functions.js';
export { SurfaceHandle } from './surfaces/surface-object.js';
export { declareSurface, surfaceStateOf } from './surfaces/surface-reference.js';
export type { Texels } from './textures/texels.js';
export { TextureHandle } from './textures/texture-object.js';
export * from './validation/arguments.js';
