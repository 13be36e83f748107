import { CHANNEL_KINDS } from '../../cuda/enums.js';
import { channelDescOf, formatNameOf, type ChannelDesc } from '../../formats/channel-desc.js';
import type { Extent } from '../../formats/extent.js';
import { defineDiagnostic } from '../diagnostic.js';
import { showDesc, suggest } from '../wording.js';

/** An allocation that does not fit. */
export const outOfMemory = defineDiagnostic({
  id: 'out-of-memory',
  severity: 'error',
  status: 'cudaErrorMemoryAllocation',
  problem: ({ bytes, free, total }: { bytes: number; free: number; total: number }) =>
    `no room for ${bytes} bytes in one piece; ${free} of the device's ${total} bytes are free`,
  help: 'free what cuda.listAllocations() shows, work in tiles, or raise memoryBytes; WebAssembly ends at 4 GiB',
});

/** Unshared memory is about to grow, which detaches the user's views of it. */
export const growthDetachesViews = defineDiagnostic({
  id: 'growth-detaches-views',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: () => 'device memory must grow, and on a page without cross-origin isolation that empties every view of it',
  help: 'call devPtr.view() again, allocate before taking views, or reserve enough with memoryBytes',
});

/** A typed array whose buffer has been detached. */
export const detachedView = defineDiagnostic({
  id: 'detached-view',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (name: string) => `${name} is detached: its buffer was transferred, or device memory has grown`,
  help: 'take a new view with devPtr.view(), or reserve enough with memoryBytes',
});

/** A pointer into memory that has been freed. */
export const freedPointer = defineDiagnostic({
  id: 'freed-pointer',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (name: string) => `${name} points into memory that has been freed`,
  help: 'free memory once, after its last use',
});

/** A free of anything other than what the matching allocation function returned. */
export const invalidFree = defineDiagnostic({
  id: 'invalid-free',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: (what: string) => `the argument is ${what}`,
  help: 'pass exactly what the allocation returned, to its own free: cudaFree, cudaFreeHost, cudaFreeArray or cudaFreeMipmappedArray',
});

/** An array used after its free. */
export const freedArray = defineDiagnostic({
  id: 'freed-array',
  severity: 'silent',
  status: 'cudaErrorInvalidResourceHandle',
  problem: (name: string) => `${name} has been freed`,
  help: 'free an array once, after the last use of every texture and surface over it',
});

/** A free of something that workers are using. */
export const resourceInUse = defineDiagnostic({
  id: 'resource-in-use',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: () => 'the resource is in use by a job of a worker pool',
  help: 'await the job, or abort it, first',
});

function withFourChannels(desc: ChannelDesc): ChannelDesc | undefined {
  const format = formatNameOf({ ...desc, w: desc.x });
  return format && channelDescOf(format);
}

/** RGB without a fourth channel. */
export const threeChannels = defineDiagnostic({
  id: 'three-channels',
  severity: 'error',
  status: 'cudaErrorInvalidChannelDescriptor',
  problem: (desc: ChannelDesc) => `desc ${showDesc(desc)} has three channels, but a texel has 1, 2 or 4`,
  help: 'pad each texel to four channels, such as float4 or uchar4',
  fix: (desc) => withFourChannels(desc) && { desc: withFourChannels(desc) },
});

/** A channel descriptor that matches no format. */
export const invalidChannelDesc = defineDiagnostic({
  id: 'invalid-channel-desc',
  severity: 'error',
  status: 'cudaErrorInvalidChannelDescriptor',
  problem: (desc: ChannelDesc) => `desc ${showDesc(desc)} is not a texel format`,
  help: ({ f }) =>
    CHANNEL_KINDS.includes(f)
      ? 'use 1, 2 or 4 leading channels of 8, 16 or 32 bits (Float: 16 or 32); for any other kind, cudaCreateChannelDesc(kind)'
      : `f is not a channel kind; ${suggest(f, CHANNEL_KINDS)}`,
});

/** An extent and flags that no array can have. */
export const invalidArrayShape = defineDiagnostic({
  id: 'invalid-array-shape',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ extent, flags, rule }: { extent: Extent; flags: number; rule: string }) =>
    `extent is ${extent.width} × ${extent.height} × ${extent.depth} with flags ${flags}, but ${rule}`,
  help: 'extents are (w, 0, 0), (w, h, 0) or (w, h, d); layered, depth counts the layers; a cubemap is (w, w, 6 × cubes)',
});

/** A size that exceeds a limit. `source` names the device property that sets the limit. */
export interface Excess {
  name: string;
  value: number;
  limit: number;
  source: string;
}

/** A size past one of the device's limits. */
export const sizePastLimit = defineDiagnostic({
  id: 'size-past-limit',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, limit, source }: Excess) => `${name} is ${value}, but the limit is ${limit} (${source})`,
  help: ({ name, limit }) =>
    `keep ${name} at or below ${limit}: split the data into tiles, or fold it into another axis`,
});

/** `cudaArraySurfaceLoadStore` on a compressed array. */
export const compressedSurface = defineDiagnostic({
  id: 'compressed-surface',
  severity: 'error',
  status: 'cudaErrorNotSupported',
  problem: ({ format }: { format: string; flags: number }) =>
    `flags has cudaArraySurfaceLoadStore, which a ${format} array cannot have`,
  help: 'drop the flag; to write blocks from a kernel, use a uint2 or uint4 array and sample it through a compressed view',
  fix: ({ flags }) => ({ flags }),
});

/** A mip level that the array does not have. */
export const noSuchLevel = defineDiagnostic({
  id: 'no-such-level',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ level, levels }: { level: number; levels: number }) =>
    `level is ${level}, but the array has levels 0 to ${levels - 1}`,
  help: 'numLevels is cut to 1 + floor(log2(largest size)); read the count from mipmap.numLevels',
});

/** The system refuses to reserve any WebAssembly memory. */
export const noAddressSpace = defineDiagnostic({
  id: 'no-address-space',
  severity: 'error',
  status: 'cudaErrorMemoryAllocation',
  problem: () =>
    'the system refused to create device memory; WebAssembly reserves about 10 GiB of address space for each runtime, however little it uses',
  help: 'raise the limit that ulimit -v sets, or start Node with --disable-wasm-trap-handler, which needs no such reserve; otherwise keep fewer runtimes alive, or lower memoryBytes',
});

/** The page's content security policy does not let WebAssembly be compiled. */
export const wasmBlocked = defineDiagnostic({
  id: 'wasm-blocked',
  severity: 'error',
  status: 'cudaErrorInitializationError',
  problem: (cause: string) => `WebAssembly could not be compiled (${cause})`,
  help: "if the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src; otherwise use a browser with WebAssembly SIMD",
});
