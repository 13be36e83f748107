import { MEMCPY_KINDS } from '../../cuda/enums.js';
import type { Extent } from '../../formats/extent.js';
import { defineDiagnostic } from '../diagnostic.js';
import { show, suggest } from '../wording.js';

interface Shortfall {
  name: string;
  value: number;
  needed: number;
}

/** An unknown `cudaMemcpyKind`, or one that puts an array on the host side. */
export const invalidCopyKind = defineDiagnostic({
  id: 'invalid-copy-kind',
  severity: 'error',
  status: 'cudaErrorInvalidMemcpyDirection',
  problem: ({ kind, array }: { kind: unknown; array?: string }) =>
    `kind is ${show(kind)}, ${array ? `but ${array} is ${array === 'symbol' ? '' : 'an array, '}on the device` : 'which is not a cudaMemcpyKind'}`,
  help: ({ kind, array }) =>
    array ? 'name the true direction, or use cudaMemcpyDefault' : suggest(kind, MEMCPY_KINDS),
});

/** Host memory passed as device memory, or the reverse. */
export const wrongMemorySide = defineDiagnostic({
  id: 'wrong-memory-side',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, onDevice }: { name: string; onDevice: boolean }) =>
    `${name} is ${onDevice ? 'on the device, but is named as host memory' : 'host memory, but is used as device memory'}`,
  help: 'the destination comes first; check the order and the kind, and pass a device pointer itself, not a view of it',
});

/** Rows or slices that would overlap. */
export const pitchBelowWidth = defineDiagnostic({
  id: 'pitch-below-width',
  severity: 'error',
  status: 'cudaErrorInvalidPitchValue',
  problem: ({ name, value, needed }: Shortfall) => `${name} is ${value}, but the copy spans ${needed}`,
  help: 'a pitch is the bytes from one row to the next (width × element size if tightly packed); ysize is the rows of a slice',
});

/** A copy that runs past the end of its array, allocation, row or slice. */
export const copyOutOfBounds = defineDiagnostic({
  id: 'copy-out-of-bounds',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, needed, unit }: Shortfall & { unit: string }) =>
    `${name} has room for ${value} ${unit}, but ${needed} are needed`,
  help: 'check sizes, offsets and pitches: widths count bytes, except in a cudaMemcpy3D with an array',
});

/** A typed array shorter than the copy. */
export const hostBufferTooSmall = defineDiagnostic({
  id: 'host-buffer-too-small',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, needed }: Shortfall) => `${name} holds ${value} bytes, but ${needed} are needed`,
  help: 'pass a longer typed array, or check the sizes and the pitch',
});

/** A copy that starts or ends inside a compressed block. */
export const partialBlock = defineDiagnostic({
  id: 'partial-block',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, block }: { name: string; value: number; block: number }) =>
    `${name} is ${value}, but a compressed array is copied in whole blocks of ${block}`,
  help: 'copy rows of 4×4 blocks: ceil(width / 4) blocks wide and ceil(height / 4) rows high',
});

/** A side of a 3D copy with both an array and a pointer, or neither. */
export const ambiguousCopySide = defineDiagnostic({
  id: 'ambiguous-copy-side',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ side, both }: { side: string; both: boolean }) =>
    both ? `both ${side}Array and ${side}Ptr.ptr are set` : `neither ${side}Array nor ${side}Ptr.ptr is set`,
  help: 'give each side exactly one of an array and a pitched pointer',
});

/** A 3D copy between arrays whose elements differ in size. */
export const unlikeElements = defineDiagnostic({
  id: 'unlike-elements',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ src, dst }: { src: number; dst: number }) =>
    `srcArray has elements of ${src} bytes, but dstArray of ${dst}`,
  help: 'use formats of one size, or cudaMemcpy2DArrayToArray, which counts bytes',
});

/** A 3D copy with an unused axis left at 0. */
export const emptyCopy = defineDiagnostic({
  id: 'copy-of-depth-zero',
  severity: 'silent',
  status: 'cudaErrorInvalidValue',
  problem: (axis: string) => `extent.${axis} is 0, so nothing is copied`,
  help: (axis) => `set extent.${axis} to 1: an unused axis is 0 when allocating, but 1 when copying`,
});

/** A width in bytes where the call expects texels. */
export const widthInBytes = defineDiagnostic({
  id: 'width-in-bytes',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ width, texels }: { width: number; texels: number }) =>
    `extent.width is ${width}, which looks like bytes, but with an array it counts texels, and the array is ${texels} wide`,
  help: 'give extent.width in texels; only the pitch stays in bytes',
});

/** A width in texels where the call expects bytes. */
export const widthInTexels = defineDiagnostic({
  id: 'width-in-texels',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ name, value, needed }: Shortfall) =>
    `${name} is ${value}, the array's size in texels, but it counts bytes, so only ${value} of ${needed} bytes are copied`,
  help: ({ name, needed }) => `multiply by the element size: ${name} = ${needed}`,
});

/** A level of a host texture with too few or too many bytes. */
export const wrongLevelSize = defineDiagnostic({
  id: 'wrong-level-size',
  severity: 'error',
  status: 'cudaErrorInvalidValue',
  problem: ({ name, value, needed, format, extent }: Shortfall & { format: string; extent: Extent }) =>
    `${name} holds ${value} bytes, but ${extent.width} × ${extent.height || 1} × ${extent.depth || 1} ${format} texels take ${needed}`,
  help: "pack each level tightly in a typed array of the format's element type; halves travel as Uint16Array bits",
});

/** Texels in a typed array whose element type is not the format's. */
export const wrongArrayType = defineDiagnostic({
  id: 'wrong-array-type',
  severity: 'warning',
  status: 'cudaSuccess',
  problem: ({ name, type, format }: { name: string; type: string; format: string; expected: string }) =>
    `${name} is ${type.startsWith('I') ? 'an' : 'a'} ${type}, but the texels are ${format}; its bits are copied, and its values are not converted`,
  help: ({ format, expected }) =>
    `convert it with ${expected}.from(values${format.startsWith('half') ? ', toHalf' : ''}), or use the format that matches it; to copy bits on purpose, pass a Uint8Array`,
});
