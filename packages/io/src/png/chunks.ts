import { quote } from '@subtexel/core/internal';
import crc32 from 'crc-32';
import { latin1, latin1Bytes, section, viewOf } from '../bytes/bytes.js';
import { corrupt, truncated, unsupported } from '../errors.js';
import { checkSides } from '../texels/raster.js';

/** The first bytes of every PNG. */
export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

/** PNG's colour types, by their number: samples a pixel, and the bit depths allowed. */
export const COLOUR_TYPES: ReadonlyMap<number, { samples: number; depths: number[]; indexed?: true }> = new Map([
  [0, { samples: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { samples: 3, depths: [8, 16] }],
  [3, { samples: 1, depths: [1, 2, 4, 8], indexed: true }],
  [4, { samples: 2, depths: [8, 16] }],
  [6, { samples: 4, depths: [8, 16] }],
]);

/** What a PNG's chunks say. */
export interface Png {
  width: number;
  height: number;
  depth: number;
  samples: number;
  indexed: boolean;
  interlaced: boolean;
  sRGB: boolean;
  animated: boolean;
  palette?: Uint8Array;
  transparency?: Uint8Array;
  exif?: Uint8Array;
  /** The pieces of the zlib stream. */
  data: Uint8Array[];
}

const isCritical = (type: string) => type[0] <= 'Z';

function* chunksOf(bytes: Uint8Array): Generator<[type: string, content: Uint8Array]> {
  const view = viewOf(bytes);
  for (let offset = PNG_SIGNATURE.length; ;) {
    if (offset + 8 > bytes.length) throw truncated('it ends before its IEND chunk');
    const length = view.getUint32(offset);
    const type = latin1(bytes.subarray(offset + 4, offset + 8));
    if (!/^[a-z]{4}$/i.test(type)) throw corrupt(`${quote(type)} at byte ${offset + 4} is no chunk type`);
    const content = section(bytes, offset + 8, length + 4, `the ${type} chunk`).subarray(0, length);
    const end = offset + 8 + length;
    // Damage to a chunk that does not shape the texels, such as a comment, loses nothing.
    if ((isCritical(type) || type === 'tRNS') && crc32.buf(bytes.subarray(offset + 4, end)) !== view.getInt32(end)) {
      throw corrupt(`the ${type} chunk fails its CRC checksum`);
    }
    if (type === 'IEND') return;
    yield [type, content];
    offset = end + 4;
  }
}

function parseHeader(header: Uint8Array): Png {
  if (header.length !== 13) throw corrupt(`the IHDR chunk has ${header.length} bytes, not 13`);
  const [width, height] = [0, 4].map((offset) => viewOf(header).getUint32(offset));
  const [depth, colourType, compression, filtering, interlace] = header.subarray(8);
  checkSides(width, height);
  const colour = COLOUR_TYPES.get(colourType);
  if (!colour?.depths.includes(depth)) throw corrupt(`PNG has no colour type ${colourType} of bit depth ${depth}`);
  if (compression || filtering || interlace > 1)
    throw corrupt('its compression, filter or interlace method is unknown');
  const { samples, indexed = false } = colour;
  return {
    width,
    height,
    depth,
    samples,
    indexed,
    interlaced: interlace === 1,
    sRGB: false,
    animated: false,
    data: [],
  };
}

/** Walks and checks a PNG's chunks, without inflating anything. */
export function parsePng(bytes: Uint8Array): Png {
  let png: Png | undefined;
  for (const [type, content] of chunksOf(bytes)) {
    if (type === 'CgBI') throw unsupported("Apple's CgBI variant of PNG", 'save it as a standard PNG');
    if (!png) {
      if (type !== 'IHDR') throw corrupt(`its first chunk is ${type}, not IHDR`);
      png = parseHeader(content);
    } else if (type === 'IDAT') png.data.push(content);
    else if (type === 'PLTE') png.palette = content;
    else if (type === 'tRNS') png.transparency = content;
    else if (type === 'eXIf') png.exif = content;
    else if (type === 'sRGB') png.sRGB = true;
    else if (type === 'acTL') png.animated = true;
    else if (isCritical(type)) throw corrupt(`it has an unexpected critical chunk, ${type}`);
  }
  if (!png?.data.length) throw corrupt('it has no IDAT chunk, so no pixels');
  return png;
}

/** The parts of a chunk: its length and type, its content, and its checksum. */
export function makeChunk(type: string, content: Uint8Array): Uint8Array[] {
  const [head, checksum] = [latin1Bytes(`\0\0\0\0${type}`), new Uint8Array(4)];
  viewOf(head).setUint32(0, content.length);
  viewOf(checksum).setInt32(0, crc32.buf(content, crc32.buf(head.subarray(4))));
  return [head, content, checksum];
}
