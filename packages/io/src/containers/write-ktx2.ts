import { type Codec, cudaArrayCubemap, cudaArrayLayered, type FormatInfo, FORMATS, maxLevels } from '@subtexel/core';
import * as ktx from 'ktx-parse';
import type { OwnBytes } from '../bytes/bytes.js';
import { cannotWrite } from '../errors.js';
import { describeExtent } from '../texels/raster.js';
import { type CheckedTexture, levelBytes } from '../texels/samples.js';
import { vkFormatNamed } from './vk-formats.js';

/** What Vulkan and the Khronos Data Format Specification call a format. */
interface Description {
  /** The VkFormat's name, with `*` for the kind of number. */
  layout: string;
  number: 'UNORM' | 'SNORM' | 'SRGB' | 'UINT' | 'SINT' | 'UFLOAT' | 'SFLOAT';
  model: number;
  /** The channel and the bits of each sample, from the lowest bit up. */
  samples: [channel: number, bits: number][];
}

const ALPHA = ktx.KHR_DF_CHANNEL_RGBSDA_ALPHA;
const RGBA = [0, 1, 2, ALPHA];
/** The colour models of BC1 to BC7 are numbered from here on. */
const BC1_MODEL = 128;
/** The channel of each part of a block, where that is not one colour part. BC1's 1 means colour with alpha. */
const BLOCK_CHANNELS: Partial<Record<Codec, number[]>> = {
  bc1: [1],
  bc2: [ALPHA, 0],
  bc3: [ALPHA, 0],
  bc5: [0, 1],
  bc5s: [0, 1],
};
const [FLOAT_ONE, FLOAT_MINUS_ONE] = [0x3f80_0000, 0xbf80_0000];

function describeBlocks({ elementBytes, srgb }: FormatInfo, codec: Codec): Description {
  const [scheme, signed] = [Number(codec[2]), codec.endsWith('s')];
  const channels = BLOCK_CHANNELS[codec] ?? [0];
  return {
    layout: `BC${scheme}${scheme === 1 ? '_RGBA' : scheme === 6 ? 'H' : ''}_*_BLOCK`,
    number: scheme === 6 ? (signed ? 'SFLOAT' : 'UFLOAT') : srgb ? 'SRGB' : signed ? 'SNORM' : 'UNORM',
    model: BC1_MODEL + scheme - 1,
    samples: channels.map((channel) => [channel, (8 * elementBytes) / channels.length]),
  };
}

/** Integers of 8 and 16 bits are marked as normalised, which is how renderers sample them. */
function describe(format: FormatInfo, sRGB: boolean): Description {
  const { desc, codec, component, family, channels } = format;
  if (codec) return describeBlocks(format, codec);
  const bits = [desc.x, desc.y, desc.z, desc.w].slice(0, channels);
  const samples = bits.map((size, index): [number, number] => [RGBA[index], size]);
  const model = ktx.KHR_DF_MODEL_RGBSDA;
  if (family === 'packed') return { layout: 'A2B10G10R10_*_PACK32', number: 'UNORM', model, samples };
  const layout = `${bits.map((size, index) => 'RGBA'[index] + size).join('')}_*`;
  if (component[0] === 'f') return { layout, number: 'SFLOAT', model, samples };
  const integer = `${component[0] === 's' ? 'S' : 'U'}${desc.x === 32 ? 'INT' : 'NORM'}` as const;
  return { layout, number: sRGB && component === 'u8' ? 'SRGB' : integer, model, samples };
}

/** The stored values that stand for the low and high ends of a sample's range. */
function rangeOf(number: Description['number'], bits: number): [number, number] {
  const signed = number !== 'SRGB' && number[0] === 'S';
  if (number.endsWith('FLOAT')) return [signed ? FLOAT_MINUS_ONE : 0, FLOAT_ONE];
  const high = number.endsWith('INT') ? 1 : 2 ** (Math.min(bits, 32) - Number(signed)) - 1;
  return [signed ? -high - Number(bits > 32) : 0, high];
}

function samplesOf({ samples, number }: Description): ktx.KTX2BasicFormatSample[] {
  let end = 0;
  return samples.map(([channel, bits]) => {
    const [sampleLower, sampleUpper] = rangeOf(number, bits);
    const qualifiers =
      (number.endsWith('FLOAT') ? ktx.KHR_DF_SAMPLE_DATATYPE_FLOAT : 0) |
      (sampleLower ? ktx.KHR_DF_SAMPLE_DATATYPE_SIGNED : 0) |
      (number === 'SRGB' && channel === ALPHA ? ktx.KHR_DF_SAMPLE_DATATYPE_LINEAR : 0);
    end += bits;
    const place = { bitOffset: end - bits, bitLength: bits - 1, samplePosition: [0, 0, 0, 0] };
    return { ...place, channelType: channel | qualifiers, sampleLower, sampleUpper };
  });
}

/** Writes a texture of any format and shape, with all its mip levels and no supercompression. */
export function writeKtx2(texture: CheckedTexture): OwnBytes {
  const { host, name, extent } = texture;
  const { width, height, depth } = extent;
  const { flags = 0 } = host;
  const format: FormatInfo = FORMATS[name];
  const faceCount = flags & cudaArrayCubemap ? 6 : 1;
  const layered = Boolean(flags & cudaArrayLayered);
  if (format.family === 'planar') throw cannotWrite(`KTX2 cannot hold ${name} texels`);
  if (faceCount === 6 && (width !== height || !depth || depth % 6 || (!layered && depth > 6))) {
    throw cannotWrite(`${describeExtent(extent)} texels are no cubemap, which has six square faces`);
  }
  if (host.levels.length > maxLevels(extent, flags)) {
    throw cannotWrite(`${describeExtent(extent)} texels cannot have ${host.levels.length} mip levels`);
  }
  const levels = Array.from({ length: host.levels.length || 1 }, (_, level) => levelBytes(texture, level));
  const description = describe(format, Boolean(host.sRGB));
  const container = ktx.createDefaultContainer();
  Object.assign(container.dataFormatDescriptor[0], {
    colorModel: description.model,
    transferFunction: description.number === 'SRGB' ? ktx.KHR_DF_TRANSFER_SRGB : ktx.KHR_DF_TRANSFER_LINEAR,
    texelBlockDimension: [format.blockSize - 1, format.blockSize - 1, 0, 0],
    bytesPlane: [format.elementBytes, 0, 0, 0, 0, 0, 0, 0],
    samples: samplesOf(description),
  });
  const volume = faceCount === 1 && !layered && depth > 0;
  return ktx.write({
    ...container,
    vkFormat: vkFormatNamed(description.layout.replace('*', description.number)),
    typeSize: format.codec ? 1 : format.family === 'packed' ? format.elementBytes : format.desc.x / 8,
    pixelWidth: width,
    pixelHeight: height || Number(volume),
    pixelDepth: volume ? depth : 0,
    layerCount: layered ? depth / faceCount : 0,
    faceCount,
    levelCount: levels.length,
    levels: levels.map((levelData) => ({ levelData, uncompressedByteLength: levelData.length })),
  });
}
