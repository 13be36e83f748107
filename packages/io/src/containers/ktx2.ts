import { cudaArrayCubemap, cudaArrayLayered, type Extent } from '@subtexel/core';
import * as ktx from 'ktx-parse';
import { type OwnBytes, section, viewOf } from '../bytes/bytes.js';
import { checkExpansion, inflateExactly } from '../bytes/inflate.js';
import { unzstd, ZSTD_MAX_RATIO } from '../bytes/zstd.js';
import { corrupt, decodeWith, truncated, unsupported } from '../errors.js';
import { checkLimit, type Context } from '../options.js';
import { orient } from '../texels/orientation.js';
import { checkSides, type FileTexture } from '../texels/raster.js';
import { type Encoding, encodingNamed, foreignTexels } from './encoding.js';
import { checkMipChain } from './mip-chain.js';
import { opaqueBc1 } from './opaque-bc1.js';
import { vkFormatName } from './vk-formats.js';

/** The first bytes of every KTX2 file. */
export const KTX2_SIGNATURE = '\xabKTX 20\xbb\r\n\x1a\n';

const [HEADER_BYTES, LEVEL_ENTRY_BYTES, LEVEL_COUNT_OFFSET, INDEX_OFFSET] = [80, 24, 40, 48];
/** Within an entry of the level index. */
const UNCOMPRESSED_LENGTH_OFFSET = 16;

/** The parser trusts the index, and would read on past the file's end in a larger buffer. */
function checkIndex(bytes: Uint8Array, context: Context): void {
  const header = viewOf(section(bytes, 0, HEADER_BYTES, 'the header'));
  const checkLongRange = (view: DataView, at: number, what: string) =>
    section(bytes, Number(view.getBigUint64(at, true)), Number(view.getBigUint64(at + 8, true)), what);
  const levels = header.getUint32(LEVEL_COUNT_OFFSET, true) || 1;
  const index = viewOf(section(bytes, HEADER_BYTES, levels * LEVEL_ENTRY_BYTES, 'the level index'));
  checkLimit(context, Number(index.getBigUint64(UNCOMPRESSED_LENGTH_OFFSET, true)), 'its first level');
  ['the format descriptor', 'the metadata'].forEach((what, entry) => {
    const at = INDEX_OFFSET + 8 * entry;
    section(bytes, header.getUint32(at, true), header.getUint32(at + 4, true), what);
  });
  checkLongRange(header, INDEX_OFFSET + 16, 'the global data');
  for (let level = 0; level < levels; level++) checkLongRange(index, level * LEVEL_ENTRY_BYTES, `level ${level}`);
}

/** Vulkan names a packed format's channels from the highest bit down. */
function inDxgiStyle(name: string): string {
  const [, layout, ending] = /^(\w+?)(_[A-Z]+)_PACK\d+(_EXT)?$/.exec(name) ?? [];
  return layout
    ? layout
        .split(/(?=\D)/)
        .toReversed()
        .join('') + ending
    : name;
}

function encodingOf({ vkFormat, supercompressionScheme, dataFormatDescriptor }: ktx.KTX2Container): Encoding {
  if (supercompressionScheme === ktx.KHR_SUPERCOMPRESSION_BASISLZ) throw foreignTexels('Basis Universal (ETC1S)');
  if (vkFormat === ktx.VK_FORMAT_UNDEFINED) {
    const uastc = dataFormatDescriptor[0].colorModel === ktx.KHR_DF_MODEL_UASTC;
    throw foreignTexels(uastc ? 'Basis Universal (UASTC)' : 'Basis Universal or other VK_FORMAT_UNDEFINED');
  }
  const name = vkFormatName(vkFormat);
  // 10 or 12 bits at the top of a 16-bit word are a 16-bit channel.
  const widened = name.replace(/10X6|12X4/g, '16').replace(/(?<=16_UNORM)_\d?PACK16$/, '');
  return encodingNamed(inDxgiStyle(widened), name);
}

function shapeOf(container: ktx.KTX2Container, { blockSize }: Encoding): { extent: Extent; flags: number } {
  const { pixelWidth: width, pixelHeight, pixelDepth, layerCount, faceCount } = container;
  checkSides(width);
  if (faceCount !== 1 && faceCount !== 6) throw corrupt(`it declares ${faceCount} faces, not 1 or 6`);
  if (faceCount === 6 && (width !== pixelHeight || pixelDepth)) throw corrupt("its cubemap's faces are not squares");
  if (pixelDepth && !pixelHeight) throw corrupt('it has a depth but no height');
  if (pixelDepth && layerCount > 1) throw foreignTexels('layered 3D');
  // CUDA has no compressed 1D arrays.
  const height = pixelHeight || (blockSize > 1 ? 1 : 0);
  if (pixelDepth) return { extent: { width, height, depth: pixelDepth }, flags: 0 };
  const flags = (layerCount ? cudaArrayLayered : 0) | (faceCount === 6 ? cudaArrayCubemap : 0);
  return { extent: { width, height, depth: flags && (layerCount || 1) * faceCount }, flags };
}

function decodeLevel(stored: Uint8Array, size: number, scheme: number, what: string): OwnBytes {
  if (scheme === ktx.KHR_SUPERCOMPRESSION_NONE) return section(stored, 0, size, what).slice();
  if (scheme === ktx.KHR_SUPERCOMPRESSION_ZLIB) return inflateExactly(stored, size, what);
  if (scheme !== ktx.KHR_SUPERCOMPRESSION_ZSTD) {
    throw unsupported(`supercompression scheme ${scheme}`, 'save it with Zstandard, zlib or none');
  }
  checkExpansion(stored.length, size, ZSTD_MAX_RATIO, what);
  const level = new Uint8Array(size);
  if (unzstd(stored, level, what) < size) throw truncated(`${what} holds less than the header declares`);
  return level;
}

/** Reads a KTX2 texture of any shape, with its mip levels. */
export function readKtx2(bytes: Uint8Array, context: Context): FileTexture {
  checkIndex(bytes, context);
  const container = decodeWith('its format descriptor or metadata', () => ktx.read(bytes as OwnBytes));
  const encoding = encodingOf(container);
  const { extent, flags } = shapeOf(container, encoding);
  const sizes = checkMipChain(encoding, extent, flags, container.levels.length, context);
  const scheme = container.supercompressionScheme;
  const levels = container.levels.map(({ levelData, uncompressedByteLength }, level) => {
    const declared = scheme ? uncompressedByteLength : levelData.length;
    if (declared !== sizes[level]) {
      throw corrupt(`level ${level} has ${declared} bytes, but its size and format need ${sizes[level]}`);
    }
    return decodeLevel(levelData, declared, scheme, `level ${level}`);
  });
  let texture = encoding.toTexture(levels, extent, flags, context);
  if (vkFormatName(container.vkFormat).startsWith('BC1_RGB_')) texture = opaqueBc1(texture, context);
  // The letters say which way x and y grow: "rd", right and down, is upright.
  const { KTXorientation: directions } = container.keyValue;
  const [x, y] = typeof directions === 'string' ? directions : 'rd';
  return orient(texture, { flipX: x === 'l', flipY: y === 'u', transposed: false }, 'its KTXorientation', context);
}
