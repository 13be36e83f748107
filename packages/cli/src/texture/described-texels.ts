import { levelExtent, maxLevels, packedSize, type HostTexture, type TextureDescriptor } from '@subtexel/core';
import { InputError } from '../shell/errors.js';
import { grouped, plural } from '../shell/terminal.js';
import { formatOf } from './host.js';

function withoutPadding(bytes: Uint8Array, pitch: number, rowBytes: number, rows: number): Uint8Array {
  const tight = new Uint8Array(rowBytes * rows);
  for (let row = 0; row < rows; row++) tight.set(bytes.subarray(row * pitch, row * pitch + rowBytes), row * rowBytes);
  return tight;
}

/**
 * Reads texel bytes as a checked descriptor lays them out. `pieces` are the levels of a decoded file, or all of a raw
 * one. The sizes must agree exactly, though the descriptor may use fewer levels than the file has.
 */
export function describedTexels(
  pieces: readonly Uint8Array[],
  descriptor: TextureDescriptor,
  name: string,
): HostTexture {
  const { desc, flags, numLevels = 1, pitchInBytes = 0, resType } = descriptor;
  const format = formatOf(desc).name;
  const extent = levelExtent(descriptor.extent, 0, flags);
  const levelCount =
    resType === 'cudaResourceTypeMipmappedArray' ? Math.min(Math.max(1, numLevels), maxLevels(extent, flags)) : 1;
  const sizes = Array.from({ length: levelCount }, (_, level) => packedSize(format, levelExtent(extent, level, flags)));
  const needed = sizes.reduce((sum, { bytes }) => sum + bytes, 0);

  let bytes = pieces.length === 1 ? pieces[0] : Buffer.concat(pieces.slice(0, levelCount));
  const [{ rowBytes, rows }] = sizes;
  if (resType === 'cudaResourceTypePitch2D' && bytes.length === pitchInBytes * rows) {
    bytes = withoutPadding(bytes, pitchInBytes, rowBytes, rows);
  }
  if (bytes.length !== needed) {
    throw new InputError(
      `${name}: holds ${plural(bytes.length, 'byte')} of texels, but the descriptor describes ${grouped(needed)}`,
      "correct desc, extent and numLevels, or leave them out to use the file's own",
    );
  }
  let offset = 0;
  return { desc, extent, flags, levels: sizes.map((size) => bytes.subarray(offset, (offset += size.bytes))) };
}
