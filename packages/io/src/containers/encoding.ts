import { channelDescOf, type Extent, type FormatName, FORMATS } from '@subtexel/core';
import type { OwnBytes } from '../bytes/bytes.js';
import { noCudaFormat } from '../errors.js';
import type { Context } from '../options.js';
import { expansionTable } from '../texels/bit-depth.js';
import { pickChannels } from '../texels/channels.js';
import { type FileTexture, toHostTexture } from '../texels/raster.js';
import { isWide, scalarOf, valuesOf } from '../texels/scalars.js';

/** How a container stores texels, and the way from there to a CUDA format. */
export interface Encoding {
  /** Texels along each side of an element: 4 for a compressed block, else 1. */
  blockSize: number;
  /** Bytes of an element in the file. */
  storedBytes: number;
  /** The most bytes that an element takes on the way to the texture. */
  decodedBytes: number;
  toTexture(levels: OwnBytes[], extent: Extent, flags: number, context: Context): FileTexture;
}

/** Where one channel lies in a texel. */
interface Field {
  shift: number;
  bits: number;
}

/** The NumPy letter for each ending of a format's name. */
const NUMBER_CODES: Partial<Record<string, string>> = {
  UNORM: 'u',
  SRGB: 'u',
  UINT: 'u',
  SNORM: 'i',
  SINT: 'i',
  FLOAT: 'f',
  SFLOAT: 'f',
};

/** A format that CUDA stores just as the file does, after `reorder` if there is one. */
function native(format: FormatName, reorder = (level: OwnBytes) => level): Encoding {
  const { blockSize, elementBytes, family, srgb, desc } = FORMATS[format];
  return {
    blockSize,
    storedBytes: elementBytes,
    decodedBytes: elementBytes,
    toTexture: (levels, extent, flags) => ({
      desc: channelDescOf(format),
      extent,
      flags,
      levels: levels.map((level) => (family === 'packed' ? valuesOf(reorder(level), 'uint32') : level)),
      sRGB: srgb,
      // BC6H fetches have a constant fourth channel, as a padded RGB texture's do.
      sourceChannels: [desc.x, desc.y, desc.z, desc.w].filter(Boolean).length,
    }),
  };
}

function swapTenBitRedAndBlue(level: OwnBytes): OwnBytes {
  const swap = (texel: number) => (texel & 0xc00f_fc00) | ((texel & 0x3ff) << 20) | ((texel >> 20) & 0x3ff);
  return new Uint8Array(valuesOf(level, 'uint32').map(swap).buffer);
}

/** Channels that are whole values of one type, in any order. */
function wholeValues(fields: Field[], storedBytes: number, code: string, sRGB: boolean): Encoding | undefined {
  const [{ bits }] = fields;
  const type = scalarOf(code, bits / 8);
  const stored = (8 * storedBytes) / bits;
  if (!type || !Number.isInteger(stored) || fields.some((field) => field.bits !== bits || field.shift % bits)) return;
  const picks = fields.map(({ shift }) => shift / bits);
  const inOrder = picks.length === stored && picks.every((pick, channel) => pick === channel);
  const reorder = (level: OwnBytes) => (inOrder || isWide(type) ? level : pickChannels(level, type, stored, picks));
  return {
    blockSize: 1,
    storedBytes,
    decodedBytes: Math.max(stored, picks.length === 3 ? 4 : 0) * (bits / 8),
    toTexture: (levels, extent, flags, context) =>
      toHostTexture({ type, channels: picks.length, extent, flags, sRGB }, levels.map(reorder), context),
  };
}

/** Unsigned channels of up to 8 bits in one word, such as 5-6-5, which expand to bytes. */
function bitFields(fields: Field[], storedBytes: number): Encoding | undefined {
  if (![1, 2, 3, 4].includes(storedBytes) || fields.some(({ bits }) => bits > 8)) return;
  const channels = fields.length;
  const tables = fields.map(({ bits }) => expansionTable(bits));
  const expand = (level: OwnBytes) => {
    const texels = new Uint8Array((level.length / storedBytes) * channels);
    for (let source = 0, target = 0; source < level.length; source += storedBytes) {
      let word = 0;
      for (let byte = 0; byte < storedBytes; byte++) word |= level[source + byte] << (8 * byte);
      for (let channel = 0; channel < channels; channel++) {
        texels[target++] = tables[channel][(word >>> fields[channel].shift) & (tables[channel].length - 1)];
      }
    }
    return texels;
  };
  return {
    blockSize: 1,
    storedBytes,
    decodedBytes: 4,
    toTexture: (levels, extent, flags, context) =>
      toHostTexture({ type: 'uint8', channels, extent, flags }, levels.map(expand), context),
  };
}

function compressed(name: string): Encoding | undefined {
  const scheme = /^BC([1-57]|6H)_/.exec(name)?.[1].toLowerCase();
  const variant = name.includes('SRGB') ? 'srgb' : /SNORM|SFLOAT|SF16/.test(name) ? 's' : '';
  return scheme ? native(`bc${scheme}${variant}` as FormatName) : undefined;
}

function uncompressed(name: string): Encoding | undefined {
  if (name === 'R10G10B10A2_UNORM') return native('unorm1010102');
  if (name === 'B10G10R10A2_UNORM') return native('unorm1010102', swapTenBitRedAndBlue);
  const [, layout = '', ending = ''] = /^((?:[RGBAXDS]\d+)+)_([A-Z]+)$/.exec(name) ?? [];
  const code = NUMBER_CODES[ending];
  let shift = 0;
  const byLetter = new Map<string, Field>();
  for (const [, letter, bits] of layout.matchAll(/(\D)(\d+)/g)) {
    byLetter.set(letter, { shift, bits: Number(bits) });
    shift += Number(bits);
  }
  const fields = [...'DSRGBA'].flatMap((letter) => byLetter.get(letter) ?? []);
  if (!code || fields.length === 0) return undefined;
  return (
    wholeValues(fields, shift / 8, code, ending === 'SRGB') ??
    (ending === 'UNORM' ? bitFields(fields, shift / 8) : undefined)
  );
}

/** Refuses texels that a GPU's other APIs know, but CUDA does not. */
export function foreignTexels(title: string) {
  return noCudaFormat(`${title} texels`, 'convert the texture to BC1 to BC7, or to channels of 8, 16 or 32 bits');
}

/**
 * The encoding that a name in DXGI's style describes: `BC7_SRGB`, or channels from the lowest bit up, as in
 * `B5G6R5_UNORM`, with X for unused bits. `title` is the format as the file knows it.
 */
export function encodingNamed(name: string, title = name): Encoding {
  const encoding = compressed(name) ?? uncompressed(name);
  if (!encoding) throw foreignTexels(title);
  return encoding;
}
