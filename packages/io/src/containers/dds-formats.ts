import { quote } from '@subtexel/core/internal';
import { latin1, viewOf } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';
import type { Context } from '../options.js';
import { type Encoding, encodingNamed, foreignTexels } from './encoding.js';

// A run's first entry is the typeless format, which is read as the likeliest type.
const OF_32_BITS = ['FLOAT', 'FLOAT', 'UINT', 'SINT'];
const OF_8_BITS = ['UNORM', 'UNORM', 'UINT', 'SNORM', 'SINT'];
const OF_16_BITS = ['UNORM', 'FLOAT', ...OF_8_BITS.slice(1)];
const COLOUR = ['UNORM', 'UNORM', 'SRGB'];
const SIGNABLE = ['UNORM', 'UNORM', 'SNORM'];

/** DXGI numbers the formats of one layout in a run. */
const DXGI_RUNS: [first: number, layout: string, endings: string[]][] = [
  [1, 'R32G32B32A32', OF_32_BITS],
  [5, 'R32G32B32', OF_32_BITS],
  [9, 'R16G16B16A16', OF_16_BITS],
  [15, 'R32G32', OF_32_BITS],
  [23, 'R10G10B10A2', ['UNORM', 'UNORM', 'UINT']],
  [26, 'R11G11B10', ['FLOAT']],
  [27, 'R8G8B8A8', [...COLOUR, 'UINT', 'SNORM', 'SINT']],
  [33, 'R16G16', OF_16_BITS],
  [39, 'R32', ['FLOAT', ...OF_32_BITS]], // with D32_FLOAT
  [48, 'R8G8', OF_8_BITS],
  [53, 'R16', ['UNORM', 'FLOAT', ...OF_8_BITS]], // with D16_UNORM
  [60, 'R8', OF_8_BITS],
  [65, 'A8', ['UNORM']],
  [67, 'R9G9B9E5', ['SHAREDEXP']],
  [70, 'BC1', COLOUR],
  [73, 'BC2', COLOUR],
  [76, 'BC3', COLOUR],
  [79, 'BC4', SIGNABLE],
  [82, 'BC5', SIGNABLE],
  [85, 'B5G6R5', ['UNORM']],
  [86, 'B5G5R5A1', ['UNORM']],
  [87, 'B8G8R8A8', ['UNORM']],
  [88, 'B8G8R8X8', ['UNORM']],
  [90, 'B8G8R8A8', ['UNORM', 'SRGB']],
  [92, 'B8G8R8X8', ['UNORM', 'SRGB']],
  [94, 'BC6H', ['UF16', 'UF16', 'SF16']],
  [97, 'BC7', COLOUR],
  [115, 'B4G4R4A4', ['UNORM']],
  [191, 'A4B4G4R4', ['UNORM']],
];

/** What the other DXGI formats are. */
const DXGI_FAMILIES: [first: number, last: number, title: string][] = [
  [19, 22, 'depth and stencil'],
  [44, 47, 'depth and stencil'],
  [66, 66, '1-bit'],
  [68, 69, 'subsampled RGB'],
  [89, 89, 'extended-range 10-bit'],
  [100, 110, 'YUV'],
  [111, 114, 'paletted'],
  [130, 132, 'YUV'],
  [133, 187, 'ASTC'],
];

/** A DX9 header names a format with four characters, or with a D3DFORMAT number in their place. */
const FOUR_CCS = new Map<string | number, string>([
  ['DXT1', 'BC1_UNORM'],
  ['DXT2', 'BC2_UNORM'],
  ['DXT3', 'BC2_UNORM'],
  ['DXT4', 'BC3_UNORM'],
  ['DXT5', 'BC3_UNORM'],
  ['ATI1', 'BC4_UNORM'],
  ['BC4U', 'BC4_UNORM'],
  ['BC4S', 'BC4_SNORM'],
  ['ATI2', 'BC5_UNORM'],
  ['BC5U', 'BC5_UNORM'],
  ['BC5S', 'BC5_SNORM'],
  ['BC6H', 'BC6H_UF16'],
  ['BC7L', 'BC7_UNORM'],
  ['BC7\0', 'BC7_UNORM'],
  [36, 'R16G16B16A16_UNORM'],
  [110, 'R16G16B16A16_SNORM'],
  [111, 'R16_FLOAT'],
  [112, 'R16G16_FLOAT'],
  [113, 'R16G16B16A16_FLOAT'],
  [114, 'R32_FLOAT'],
  [115, 'R32G32_FLOAT'],
  [116, 'R32G32B32A32_FLOAT'],
]);

/** Flags of the pixel format. */
const [HAS_ALPHA, ALPHA_ONLY, FOUR_CC, PALETTE, YUV] = [0x1, 0x2, 0x4, 0x28, 0x200];
const [LUMINANCE, BUMP_LUMINANCE, SIGNED] = [0x2_0000, 0x4_0000, 0x8_0000];

/** The encoding of a DX10 header's DXGI_FORMAT. */
export function dxgiEncoding(format: number): Encoding {
  const run = DXGI_RUNS.find(([first, , endings]) => format >= first && format < first + endings.length);
  const family = DXGI_FAMILIES.find(([first, last]) => format >= first && format <= last)?.[2] ?? 'unknown';
  if (!run) throw foreignTexels(`${family} (DXGI format ${format})`);
  const [first, layout, endings] = run;
  return encodingNamed(`${layout}_${endings[format - first]}`);
}

/** Spells out the red, green, blue and alpha masks as a layout such as `B8G8R8X8`. */
function layoutOfMasks(masks: number[], texelBits: number): string {
  const owners = Array.from({ length: texelBits }, (_, bit) => {
    return [...'RGBA'].filter((_, channel) => (masks[channel] >>> bit) & 1).join('') || 'X';
  });
  const layout = owners.join('').replace(/(.)\1*/g, (run, letter) => letter + run.length);
  const overlap = owners.some((owner) => owner.length > 1);
  if (overlap || /([RGBA]).*\1|^X\d+$/.test(layout)) throw corrupt('its channel masks are empty, overlap or have gaps');
  return layout;
}

/** The encoding of a DX9 header's pixel format, or `undefined` if a DX10 header follows to give it. */
export function dx9Encoding(pixelFormat: Uint8Array, context: Context): Encoding | undefined {
  const view = viewOf(pixelFormat);
  const [flags, code, texelBits, ...masks] = [1, 2, 3, 4, 5, 6, 7].map((word) => view.getUint32(4 * word, true));
  if (flags & FOUR_CC || (code && !texelBits)) {
    const text = latin1(pixelFormat.subarray(8, 12));
    if (text === 'DX10') return undefined;
    const name = FOUR_CCS.get(text) ?? FOUR_CCS.get(code);
    if (!name) throw foreignTexels(code < 256 ? `D3DFORMAT ${code}` : `FourCC ${quote(text)}`);
    return encodingNamed(name);
  }
  if (flags & PALETTE) throw foreignTexels('paletted DDS');
  if (flags & YUV) throw foreignTexels('YUV');
  if (flags & BUMP_LUMINANCE) throw foreignTexels('mixed signed and unsigned');
  if (![8, 16, 24, 32].includes(texelBits)) throw corrupt(`it declares texels of ${texelBits} bits`);
  // Writers leave stale masks for channels that the flags rule out.
  if (flags & LUMINANCE) masks.fill(0, 1, 3);
  if (!(flags & (HAS_ALPHA | ALPHA_ONLY | SIGNED))) masks[3] = 0;
  if (texelBits === 8 && masks[0] && !(masks[0] & 0xff) && !masks[3] && flags & LUMINANCE) {
    context.warn('ignored-data', 'its masks lie outside its 8-bit texels, which were read as grey', 'save it again');
    masks[0] = 0xff;
  }
  // Some declare A8L8 as 8 bits a texel.
  const neededBits = 8 * Math.ceil((32 - Math.clz32(masks.reduce((all, mask) => all | mask))) / 8);
  const layout = layoutOfMasks(masks, Math.max(texelBits, neededBits));
  // DX9's only format of one 32-bit channel is a float.
  if (layout === 'R32') return encodingNamed('R32_FLOAT');
  if (/^[RB]10G10[RB]10A2$/.test(layout) && !(flags & SIGNED)) {
    const message =
      'its 10-bit red and blue masks were taken as reversed, as D3DX wrote them and DirectXTex reads them';
    context.warn('colour-space', message, 'if red and blue come out swapped, save it with a DX10 header');
    return encodingNamed(layout[0] === 'R' ? 'B10G10R10A2_UNORM' : 'R10G10B10A2_UNORM');
  }
  return encodingNamed(`${layout}_${flags & SIGNED ? 'SNORM' : 'UNORM'}`);
}
