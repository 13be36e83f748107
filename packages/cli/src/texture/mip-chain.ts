import { levelExtent, maxLevels, packedSize, type HostTexture } from '@subtexel/core';
import type { Terminal } from '../shell/terminal.js';
import { formatOf } from './host.js';
import { openRuntime } from './upload.js';

/** A texture of one level with all the smaller ones added. One that is marked sRGB is averaged in linear light. */
export async function withMipChain(host: HostTexture, terminal: Terminal): Promise<HostTexture> {
  const { desc, extent, sRGB } = host;
  const cuda = await openRuntime(terminal);
  const count = maxLevels(extent, 0);
  const mipmap = cuda.cudaMallocMipmappedArray(desc, extent, count, 0);
  const sides = Array.from({ length: count }, (_, level) => {
    const size = levelExtent(extent, level, 0);
    const { bytes, rowBytes, rows, slices } = packedSize(formatOf(desc).name, size);
    return {
      array: cuda.cudaGetMipmappedArrayLevel(mipmap, level),
      memory: { ptr: level === 0 ? host.levels[0] : new Uint8Array(bytes), pitch: rowBytes, ysize: rows },
      extent: { width: size.width, height: rows, depth: slices },
    };
  });
  const [first, ...rest] = sides;
  cuda.cudaMemcpy3D({
    srcPtr: first.memory,
    dstArray: first.array,
    extent: first.extent,
    kind: 'cudaMemcpyHostToDevice',
  });
  cuda.generateMipmaps(mipmap, { sRGB });
  for (const level of rest) {
    cuda.cudaMemcpy3D({
      srcArray: level.array,
      dstPtr: level.memory,
      extent: level.extent,
      kind: 'cudaMemcpyDeviceToHost',
    });
  }
  return { ...host, levels: sides.map(({ memory }) => memory.ptr) };
}
