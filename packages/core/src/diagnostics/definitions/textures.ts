import type { DescriptorPatch, ResourceViewDesc } from '../../cuda/descriptors.js';
import { PITCH_ALIGNMENT, roundUp, TEXTURE_ALIGNMENT } from '../../cuda/limits.js';
import { isNormalizable } from '../../formats/channel-desc.js';
import type { FormatName } from '../../formats/table.js';
import { defineDiagnostic } from '../diagnostic.js';
import { show } from '../wording.js';
import type { Excess } from './memory.js';

/** A null `texDesc`. */
export const missingTextureDesc = defineDiagnostic({
  id: 'missing-texture-desc',
  severity: 'error',
  status: 'cudaErrorInvalidResourceHandle',
  problem: () => 'texDesc is null',
  help: 'pass {} for the defaults: wrap, point filter, element type',
  fix: () => ({ texDesc: {} }),
});

/** A linear filter on a texture that returns integers. */
export const linearFilterOnIntegers = defineDiagnostic({
  id: 'linear-filter-on-integers',
  severity: 'error',
  status: 'cudaErrorInvalidFilterSetting',
  problem: ({ subject, format }: { subject: string; format: FormatName }) =>
    `filterMode is cudaFilterModeLinear, but ${subject} returns ${format} texels as integers, and only floats are filtered`,
  help: ({ format }) =>
    isNormalizable(format)
      ? 'read with cudaReadModeNormalizedFloat, which returns filtered floats, or use cudaFilterModePoint'
      : "use cudaFilterModePoint; to interpolate 32-bit integers, call sample with { precision: 'float64', filterMode: 'cudaFilterModeLinear' }, or store floats",
  fix: ({ format }): DescriptorPatch => ({
    texDesc: isNormalizable(format)
      ? { readMode: 'cudaReadModeNormalizedFloat' }
      : { filterMode: 'cudaFilterModePoint', readMode: 'cudaReadModeElementType' },
  }),
});

/** `cudaReadModeNormalizedFloat` on a format that cannot be normalized. */
export const normalizedReadUnsupported = defineDiagnostic({
  id: 'normalized-read-unsupported',
  severity: 'error',
  status: 'cudaErrorInvalidNormSetting',
  problem: ({ subject, format }: { subject: string; format: FormatName }) =>
    `readMode is cudaReadModeNormalizedFloat, but ${subject} has ${format} texels, and only 8- and 16-bit integers are normalised`,
  help: 'use cudaReadModeElementType',
  fix: (): DescriptorPatch => ({ texDesc: { readMode: 'cudaReadModeElementType' } }),
});

/** An element-type read of a format that is only read normalised. */
export const normalizedReadRequired = defineDiagnostic({
  id: 'normalized-read-required',
  severity: 'error',
  status: 'cudaErrorInvalidNormSetting',
  problem: (format: FormatName) => `readMode is not cudaReadModeNormalizedFloat, but ${format} texels have no other`,
  help: 'set readMode to cudaReadModeNormalizedFloat',
  fix: (): DescriptorPatch => ({ texDesc: { readMode: 'cudaReadModeNormalizedFloat' } }),
});

/** `seamlessCubemap` on a resource that is not a cubemap. */
export const seamlessWithoutCubemap = defineDiagnostic({
  id: 'seamless-without-cubemap',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: () => 'seamlessCubemap is set, but the resource is not a cubemap',
  help: 'clear seamlessCubemap, or allocate the array with cudaArrayCubemap',
  fix: () => ({ texDesc: { seamlessCubemap: false } }),
});

/** An sRGB channel kind without `texDesc.sRGB`. */
export const srgbFlagRequired = defineDiagnostic({
  id: 'srgb-flag-required',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (format: FormatName) => `sRGB is off, but the ${format} format demands it`,
  help: 'set sRGB, or use the kind without SRGB in its name',
  fix: () => ({ texDesc: { sRGB: true } }),
});

/** A format that only arrays hold, in linear or pitched memory. */
export const formatNeedsArray = defineDiagnostic({
  id: 'format-needs-array',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (format: FormatName) => `desc is ${format}, which linear and pitched memory cannot hold`,
  help: 'use an array; or, for a Normalized kind, the plain kind with cudaReadModeNormalizedFloat',
  fix: (): DescriptorPatch => ({ resType: 'cudaResourceTypeArray' }),
});

/** A texture whose pointer is not a multiple of `textureAlignment`. */
export const misalignedBasePointer = defineDiagnostic({
  id: 'misaligned-base-pointer',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (excess: number) =>
    `devPtr is ${excess} bytes past a multiple of ${TEXTURE_ALIGNMENT} (textureAlignment), where a texture must start`,
  help: 'start at the pointer that cudaMalloc returned and add the offset to the coordinates, or copy the part to an allocation of its own',
});

/** A pitch that is not a multiple of `texturePitchAlignment`. */
export const misalignedPitch = defineDiagnostic({
  id: 'misaligned-pitch',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (pitch: number) =>
    `the pitch is ${pitch} bytes, but must be a multiple of ${PITCH_ALIGNMENT} (texturePitchAlignment)`,
  help: 'tightly packed rows seldom fit: allocate with cudaMallocPitch, copy with cudaMemcpy2D, and pass the pitch it returned',
  fix: (pitch) => ({ pitchInBytes: roundUp(pitch, PITCH_ALIGNMENT) }),
});

/** Rows of a pitched texture that overlap. */
export const rowWiderThanPitch = defineDiagnostic({
  id: 'row-wider-than-pitch',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ width, rowBytes, pitch }: { width: number; rowBytes: number; pitch: number }) =>
    `a row of width ${width} takes ${rowBytes} bytes, but the pitch is ${pitch}`,
  help: 'width counts texels, and the pitch bytes',
  fix: ({ rowBytes }) => ({ pitchInBytes: roundUp(rowBytes, PITCH_ALIGNMENT) }),
});

/** A pitched texture with no texels. */
export const emptyTexture = defineDiagnostic({
  id: 'empty-texture',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ width, height }: { width: number; height: number }) =>
    `the texture is ${width} × ${height}, so it has no texels`,
  help: 'set width and height; a single row has height 1',
  fix: ({ width, height }) => ({ extent: { width: width || 1, height: height || 1 } }),
});

/** A texture object over host or freed memory. */
export const textureOffDevice = defineDiagnostic({
  id: 'texture-off-device',
  severity: 'silent',
  status: 'cudaErrorInvalidDevicePointer',
  problem: (what: string) => `devPtr is ${what}, which the texture unit cannot read`,
  help: 'allocate with cudaMalloc, copy the data there with cudaMemcpy, and pass that pointer',
});

/** The fault that a fetch from host memory raises. */
export const fetchFromHostMemory = defineDiagnostic({
  id: 'fetch-from-host-memory',
  severity: 'error',
  status: 'cudaErrorIllegalAddress',
  problem: () => 'the texture was created over host memory',
  help: textureOffDevice.help as string,
});

/** A texture that reaches past its allocation. */
export const texturePastAllocation = defineDiagnostic({
  id: 'texture-past-allocation',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ needed, available }: { needed: number; available: number }) =>
    `the texture spans ${needed} bytes, but its allocation ends ${available} bytes after devPtr`,
  help: 'allocate more or describe less; cudaMalloc and cudaMallocPitch take their widths in bytes',
});

/** A view that does not suit its array. */
export const invalidView = defineDiagnostic({
  id: 'invalid-view',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ problem }: { problem: string; corrected: ResourceViewDesc | null }) => `resViewDesc ${problem}`,
  help: "a view has the array's element size and extent; a compressed view needs a uint2 or uint4 array, and 4 times its width and height",
  fix: ({ corrected }) => ({ resViewDesc: corrected }),
});

/** A view of levels or layers that do not exist. */
export const viewPastArray = defineDiagnostic({
  id: 'view-past-array',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, last }: { name: string; value: number; last: number; corrected: ResourceViewDesc }) =>
    `resViewDesc.${name} is ${value}, but the last that the array has room for is ${last}`,
  help: 'the range is inclusive: its end is the count minus 1',
  fix: ({ corrected }) => ({ resViewDesc: corrected }),
});

/** A compressed view larger than any texture of its shape can be. */
export const viewPastLimit = defineDiagnostic({
  id: 'view-past-limit',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, limit, source }: Excess) =>
    `resViewDesc.${name} is ${value}, but the limit is ${limit} (${source})`,
  help: 'split the array: the limits apply to the texels of the view, not to the blocks under it',
});

/** A compressed view with a mip level that needs more blocks than the array has. */
export const viewLacksBlocks = defineDiagnostic({
  id: 'view-lacks-blocks',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (level: number) =>
    `level ${level} of the compressed view needs more blocks than the array's has; from there on a GPU reads padding or the wrong blocks`,
  help: 'use sizes that halve evenly, end the view at an earlier level, or allocate the array with a compressed kind',
});

/** A fetch or surface access through handle 0, or through a number that is no handle. */
export const nullObject = defineDiagnostic({
  id: 'null-object',
  severity: 'silent',
  status: 'cudaErrorInvalidResourceHandle',
  problem: ({ kind, value }: { kind: string; value: unknown }) => `the ${kind} is ${show(value)}, which reads as zeros`,
  help: 'its creation failed or never ran: look at the error of that call',
});

/** A fetch or surface access through a destroyed object. */
export const destroyedObject = defineDiagnostic({
  id: 'destroyed-object',
  severity: 'silent',
  status: 'cudaErrorInvalidResourceHandle',
  problem: (kind: string) => `the ${kind} has been destroyed`,
  help: 'destroy it after its last use; `using` does so at the end of the block',
});

/** A fetch or surface access whose array or memory has been freed. */
export const freedResource = defineDiagnostic({
  id: 'freed-resource',
  severity: 'silent',
  status: 'cudaErrorInvalidResourceHandle',
  problem: (kind: string) => `the array or memory of the ${kind} has been freed`,
  help: 'a texture or surface does not copy its data: free the memory after the last use',
});

/** A query about an object that does not exist. */
export const noSuchObject = defineDiagnostic({
  id: 'no-such-object',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (kind: string) => `the ${kind} was destroyed or never created`,
  help: 'read descriptors back before destroying the object',
});

/** A resource view on linear or pitched memory. */
export const viewIgnored = defineDiagnostic({
  id: 'view-ignored',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (format: string) =>
    `resViewDesc is ignored for linear and pitched memory, so the texels are read as ${format}`,
  help: 'give the format and the size in resDesc itself, or copy the data into an array, which can have a view',
});
