import type { FetchName } from '../../cuda/fetch-table.js';
import type { Addressing } from '../../engine/source.js';
import { defineDiagnostic } from '../diagnostic.js';

const MODE_NAMES = {
  wrap: 'cudaAddressModeWrap',
  clamp: 'cudaAddressModeClamp',
  mirror: 'cudaAddressModeMirror',
  border: 'cudaAddressModeBorder',
} as const;

type Modes = readonly Addressing[];

/** A fetch function that cannot read this shape of texture. */
export const wrongFetchFamily = defineDiagnostic({
  id: 'wrong-fetch-family',
  severity: 'silent',
  status: 'cudaErrorInvalidTexture',
  problem: ({ fetch, resource }: { fetch: FetchName; resource: string; suited: FetchName }) =>
    `the texture is ${resource}, which ${fetch} cannot read; a GPU returns zeros`,
  help: ({ suited }) => `use ${suited}, or make the texture over a resource of the right shape`,
  fix: ({ suited }) => ({ fetch: suited }),
});

/** A gather whose `comp` is not 0 to 3. */
export const invalidGatherChannel = defineDiagnostic({
  id: 'invalid-gather-channel',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: (comp: number) => `comp is ${comp}, but must be 0 to 3; a GPU fetches nothing and returns garbage`,
  help: 'give 0 for x, 1 for y, 2 for z or 3 for w',
});

/** Wrap or mirror on a texture with coordinates in texels. */
export const wrapWithoutNormalized = defineDiagnostic({
  id: 'wrap-without-normalized-coords',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ axis, modes }: { axis: number; modes: Modes }) =>
    `addressMode[${axis}] is ${MODE_NAMES[modes[axis]]} but normalizedCoords is 0, so a fetch past the edge is clamped`,
  help: 'to repeat the texture, set normalizedCoords and give coordinates in 0…1; to clamp, say cudaAddressModeClamp',
  fix: () => ({ texDesc: { normalizedCoords: true } }),
});

/** Coordinates that look like texel indices, on a texture that takes 0…1. */
export const texelCoordsOnNormalized = defineDiagnostic({
  id: 'texel-coords-on-normalized',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ name, value, size, mipmapped }: { name: string; value: number; size: number; mipmapped: boolean }) =>
    `${name} is ${value}, which looks like a position among ${size} texels, but ` +
    `${mipmapped ? 'a texture with mip levels always takes' : 'normalizedCoords is set, so the texture takes'} 0…1`,
  help: ({ name, size, mipmapped }) => `divide ${name} by ${size}${mipmapped ? '' : ', or set normalizedCoords to 0'}`,
  fix: ({ mipmapped }) => (mipmapped ? undefined : { texDesc: { normalizedCoords: false } }),
});

/** A fetch that asks for a coarser mip level while `maxMipmapLevelClamp` is left at 0. */
export const mipClampAtZero = defineDiagnostic({
  id: 'mip-clamp-at-zero',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (levels: number) =>
    `maxMipmapLevelClamp is 0, so a fetch that asks for a later level of ${levels} reads level 0`,
  help: (levels) => `set maxMipmapLevelClamp to ${levels - 1}`,
  fix: (levels) => ({ texDesc: { maxMipmapLevelClamp: levels - 1 } }),
});

/** A linear 1D fetch with a border on the second axis. */
export const borderBlendsInto1D = defineDiagnostic({
  id: 'border-blends-into-1d',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (_modes: Modes) =>
    'addressMode[1] is cudaAddressModeBorder and a 1D fetch samples at y = 0, so half of every result is the border colour',
  help: 'set addressMode[1] to cudaAddressModeClamp',
  fix: ([x, , z]) => ({ texDesc: { addressMode: [MODE_NAMES[x], MODE_NAMES.clamp, MODE_NAMES[z]] } }),
});

/** An index outside linear memory. */
export const indexOutOfRange = defineDiagnostic({
  id: 'index-out-of-range',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (elements: number) => `an index lay outside the texture's ${elements} elements, and read as 0`,
  help: 'keep x from 0 to one less than that, as no address mode applies; sizeInBytes counts bytes, not elements',
});

/** A `tex1Dfetch` index that ignores the offset which `cudaBindTexture` returned. */
export const ignoredBindOffset = defineDiagnostic({
  id: 'ignored-bind-offset',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ index, firstIndex }: { index: number; firstIndex: number }) =>
    `x is ${index}, but cudaBindTexture returned an offset and the bound pointer is element ${firstIndex}`,
  help: ({ firstIndex }) => `add ${firstIndex}, the offset divided by the element's size, to each index`,
});

/** Columns of a batch that differ in length. */
export const unequalColumns = defineDiagnostic({
  id: 'unequal-columns',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (facts: { name: string; length: number; other: string; otherLength: number }) =>
    `${facts.name} has ${facts.length} values, but ${facts.other} has ${facts.otherLength}`,
  help: 'give each column one value a fetch, or one number for all fetches',
});

/** A batch of device pointers with no `count`, so that its length is unknown. */
export const missingCount = defineDiagnostic({
  id: 'missing-count',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (name: string) => `${name} is a device pointer, which has no length, and count is not given`,
  help: 'give the number of fetches as options.count',
});

/** A column or an output too short for its batch. */
export const batchOutOfBounds = defineDiagnostic({
  id: 'batch-out-of-bounds',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, length, needed }: { name: string; length: number; needed: number }) =>
    `${name} has room for ${length} values, but the batch needs ${needed}`,
  help: ({ name }) => `make ${name} larger, or the batch smaller; results take one value a channel`,
});

/** `options.filterMode` with `precision: 'hardware'`, which always uses the texture's own filter. */
export const overrideNeedsPrecision = defineDiagnostic({
  id: 'filter-override-needs-precision',
  severity: 'error',
  status: 'cudaErrorInvalidFilterSetting',
  problem: (filterMode: string) =>
    `filterMode is ${filterMode}, but with precision 'hardware' only the texture's applies`,
  help: "add precision: 'float32' or 'float64', or set filterMode in the texture's descriptor",
});

/** `output: 'bytes'` on a texture that returns 16- or 32-bit integers. */
export const bytesFromWideIntegers = defineDiagnostic({
  id: 'bytes-from-wide-integers',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (bits: number) => `output is 'bytes', but the texture returns ${bits}-bit integers, which have no 0…1 scale`,
  help: 'leave output out and scale the results, or read 16-bit channels with cudaReadModeNormalizedFloat',
});

/** More results than the JavaScript engine can allocate an array for. */
export const resultsTooLarge = defineDiagnostic({
  id: 'results-too-large',
  severity: 'error',
  status: 'cudaErrorMemoryAllocation',
  problem: (bytes: number) => `the results need an array of ${bytes} bytes, which cannot be allocated`,
  help: 'split the batch into smaller ones',
});

/** A border colour on a texture that returns integers. */
export const borderOnIntegers = defineDiagnostic({
  id: 'border-on-integers',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (value: number) =>
    `borderColor holds ${value}, but the texture returns integers, so a fetch outside it gives the low bits of that float, not its value`,
  help: "store the integer's bits in borderColor (memcpy in C++, new Float32Array(Int32Array.of(n).buffer)[0] in JavaScript), or test the coordinates yourself",
});

/** A fetch from a mip level that nothing has written. */
export const unwrittenLevel = defineDiagnostic({
  id: 'unwritten-mip-level',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (level: number) =>
    `a fetch read mip level ${level}, which nothing has written; CUDA does not generate mip levels`,
  help: 'fill every level from cudaGetMipmappedArrayLevel, or in JavaScript call cuda.generateMipmaps(texture)',
});

/** Settings that a texture over linear memory ignores. */
export const ignoredByLinearMemory = defineDiagnostic({
  id: 'ignored-by-linear-memory',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: (settings: readonly string[]) =>
    `the texture is linear memory, which ignores ${settings.join(' and ')}: tex1Dfetch returns the element at an integer index, or 0 outside`,
  help: 'for filtering, address modes or normalized coordinates, copy the data into an array and use tex1D',
});
