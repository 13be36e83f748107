import { channelDescOf, levelExtent } from '@subtexel/core';
import { viewOf } from '../bytes/bytes.js';
import { checkLimit, type Context } from '../options.js';
import type { FileTexture, Level } from '../texels/raster.js';

// A BC1 block is two 5-6-5 colours and sixteen 2-bit indices. If the first colour is not the greater, index 3 is black.
// Vulkan's BC1_RGB makes that black opaque. CUDA's only BC1 makes it transparent, and no block can say otherwise.
const BLOCK_BYTES = 8;
const OPAQUE_BLACK = 0xff00_0000;

const blocksOf = (level: Level) => viewOf(new Uint8Array(level.buffer));

function usesBlack(level: Level): boolean {
  const blocks = blocksOf(level);
  for (let at = 0; at < blocks.byteLength; at += BLOCK_BYTES) {
    const indices = blocks.getUint32(at + 4, true);
    const hasThree = indices & (indices >>> 1) & 0x5555_5555;
    if (hasThree && blocks.getUint16(at, true) <= blocks.getUint16(at + 2, true)) return true;
  }
  return false;
}

/** A block's colours as RGBA words, in the fixed point of the GPU's decoder, so that no other texel changes. */
function paletteOf(first: number, second: number): number[] {
  const [g0, g1] = [first, second].map((colour) => ((colour >> 3) & 0xfc) | ((colour >> 9) & 3));
  const greenStep = (weight: number, sign = 1) => (128 + sign * (weight * (g1 - g0) + Math.trunc((g1 - g0) / 4))) >> 8;
  const mixed = (weight: number, green: number) => {
    const mix = (shift: number) => ((66 - weight) * ((first >> shift) & 31) + weight * ((second >> shift) & 31)) >> 3;
    return mix(11) | (green << 8) | (mix(0) << 16) | OPAQUE_BLACK;
  };
  const ends = [mixed(0, g0), mixed(66, g1)];
  if (first <= second) return [...ends, mixed(33, g0 + greenStep(128)), OPAQUE_BLACK];
  return [...ends, mixed(22, g0 + greenStep(80)), mixed(44, g1 + greenStep(80, -1))];
}

function decodeLevel(level: Level, width: number, height: number, slices: number): Level {
  const blocks = blocksOf(level);
  const texels = new Uint32Array(width * height * slices);
  let at = 0;
  for (let slice = 0; slice < slices; slice++) {
    for (let top = 0; top < height; top += 4) {
      for (let left = 0; left < width; left += 4, at += BLOCK_BYTES) {
        const palette = paletteOf(blocks.getUint16(at, true), blocks.getUint16(at + 2, true));
        const indices = blocks.getUint32(at + 4, true);
        for (let texel = 0; texel < 16; texel++) {
          const x = left + (texel & 3);
          const y = top + (texel >> 2);
          if (x < width && y < height)
            texels[(slice * height + y) * width + x] = palette[(indices >>> (2 * texel)) & 3];
        }
      }
    }
  }
  return new Uint8Array(texels.buffer);
}

/** A BC1 texture that has no alpha. It stays compressed unless CUDA would fetch some of its texels as transparent. */
export function opaqueBc1(texture: FileTexture, context: Context): FileTexture {
  const { levels, extent, flags } = texture;
  if (!levels.some(usesBlack)) return texture;
  const blocks = levels.reduce((sum, level) => sum + level.byteLength / BLOCK_BYTES, 0);
  checkLimit(context, 64 * blocks, 'its decoded blocks');
  const decoded = levels.map((level, index) => {
    const { width, height, depth } = levelExtent(extent, index, flags);
    return decodeLevel(level, width, height, depth || 1);
  });
  return { ...texture, desc: channelDescOf('unorm8x4'), levels: decoded, sourceChannels: 3 };
}
