import { concat, latin1, type OwnBytes, section, startsWith, viewOf } from '../bytes/bytes.js';
import { corrupt, truncated, unsupported } from '../errors.js';
import { checkSides } from '../texels/raster.js';

/** Every 8×8 block of luma takes at least a bit, and comes with at most 3 more channels. */
export const JPEG_MAX_RATIO = 8 * 64 * 4;

/** Each scan passes over the whole image, however short it is. Encoders write about ten. */
const MAX_SCANS = 256;

const MARKER = { baseline: 0xc0, progressive: 0xc2, huffmanTables: 0xc4, start: 0xd8, end: 0xd9, scan: 0xda };
const [QUANTIZATION_TABLES, RESTART_INTERVAL, APP_JFIF, APP_ADOBE] = [0xdb, 0xdd, 0xe0, 0xee];

/** What a JPEG's markers say. */
export interface Jpeg {
  width: number;
  height: number;
  components: number;
  /** For each component, the pixels from one of its samples to the next. */
  steps: [x: number, y: number][];
  /** Three components are luma and chroma, not RGB. */
  ycbcr: boolean;
  /** The file with only the segments that shape its pixels. */
  stream: OwnBytes;
}

type Frame = Omit<Jpeg, 'stream'>;

const isRestart = (marker: number) => marker >= 0xd0 && marker <= 0xd7;
const isFrame = (marker: number) => marker >> 4 === 0xc && marker !== MARKER.huffmanTables && marker !== 0xcc;

/** The offset of the next marker that starts a segment, past coded data, restart markers and fill bytes. */
function nextMarker(bytes: Uint8Array, offset: number): number {
  for (; (offset = bytes.indexOf(0xff, offset)) >= 0 && offset + 1 < bytes.length; offset++) {
    const marker = bytes[offset + 1];
    if (marker > 1 && marker !== 0xff && marker !== MARKER.start && !isRestart(marker)) return offset;
  }
  throw truncated('it ends before its end-of-image marker');
}

function parseFrame(marker: number, content: Uint8Array): Frame {
  const help = 'save it as a baseline or progressive 8-bit JPEG, or as PNG';
  if (marker > MARKER.progressive) {
    throw unsupported(`${marker % 4 === 3 ? 'lossless' : marker & 4 ? 'hierarchical' : 'arithmetic-coded'} JPEG`, help);
  }
  const [precision, , , , , components] = content;
  if (content.length !== 6 + 3 * components) throw corrupt('its frame header has the wrong length');
  if (precision !== 8) throw unsupported(`JPEG of ${precision} bits a sample`, help);
  if (![1, 3, 4].includes(components)) throw unsupported(`JPEG of ${components} components`, help);
  const [height, width] = [1, 3].map((offset) => viewOf(content).getUint16(offset));
  if (!height) throw unsupported('a JPEG that gives its height only after its pixels', help);
  checkSides(width, height);
  const column = (field: number) => content.subarray(6).filter((_, index) => index % 3 === field);
  const factors = Array.from(column(1), (byte) => [byte >> 4, byte & 15]);
  if (factors.flat().some((factor) => factor < 1 || factor > 4)) throw corrupt('a sampling factor is not 1 to 4');
  const [mostX, mostY] = [0, 1].map((axis) => Math.max(...factors.map((pair) => pair[axis])));
  const steps = factors.map(([x, y]): [number, number] => [mostX / x, mostY / y]);
  return { width, height, components, steps, ycbcr: latin1(column(0)) !== 'RGB' };
}

/** Walks and checks a JPEG's segments, without decoding anything. */
export function parseJpeg(bytes: Uint8Array): Jpeg {
  const kept: Uint8Array[] = [Uint8Array.of(0xff, MARKER.start)];
  let frame: Frame | undefined;
  let ycbcr: boolean | undefined;
  let adobe: Uint8Array | undefined;
  let scans = 0;
  for (let offset = nextMarker(bytes, 2); bytes[offset + 1] !== MARKER.end;) {
    const marker = bytes[offset + 1];
    const length = viewOf(section(bytes, offset + 2, 2, 'a segment length')).getUint16(0);
    const content = section(bytes, offset + 2, length, 'a segment').subarray(2);
    const end = offset + 2 + length;
    const next = nextMarker(bytes, end);
    if (isFrame(marker)) {
      if (frame) throw corrupt('it has two frame headers');
      frame = parseFrame(marker, content);
    } else if (marker === APP_JFIF && startsWith(content, 'JFIF')) ycbcr = true;
    else if (marker === APP_ADOBE && startsWith(content, 'Adobe')) {
      adobe = bytes.subarray(offset, end);
      ycbcr ??= content[11] !== 0;
    } else if (marker === MARKER.scan && ++scans > MAX_SCANS) throw corrupt(`it has more than ${MAX_SCANS} scans`);
    if (marker === MARKER.scan) kept.push(bytes.subarray(offset, next));
    else if (marker >> 4 === 0xc || marker === QUANTIZATION_TABLES || marker === RESTART_INTERVAL) {
      kept.push(bytes.subarray(offset, end));
    }
    offset = next;
  }
  if (!frame || !scans) throw corrupt('it has no frame header, or no scan');
  // The decoder needs Adobe's marker for CMYK. For three components, it would make it convert colours too early.
  if (adobe && frame.components === 4) kept.splice(1, 0, adobe);
  const stream = concat([...kept, Uint8Array.of(0xff, MARKER.end)]);
  return { ...frame, ycbcr: ycbcr ?? frame.ycbcr, stream };
}
