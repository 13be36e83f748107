import { concat, latin1Bytes, type OwnBytes, section, startsWith, viewOf } from '../bytes/bytes.js';
import { corrupt, truncated, unsupported } from '../errors.js';
import { checkSides } from '../texels/raster.js';
import { EXIF_PREFIX } from '../tiff/exif.js';

/** Every 8×8 block of luma takes at least a bit, and comes with at most 3 more channels. */
export const JPEG_MAX_RATIO = 8 * 64 * 4;

/** Each scan passes over the whole image, however short it is. Encoders write about ten. */
const MAX_SCANS = 256;

const MARKER = { baseline: 0xc0, progressive: 0xc2, huffmanTables: 0xc4, start: 0xd8, end: 0xd9, scan: 0xda };
const [QUANTIZATION_TABLES, RESTART_INTERVAL, APP_JFIF, APP_EXIF, APP_ADOBE] = [0xdb, 0xdd, 0xe0, 0xe1, 0xee];

/** What a JPEG's markers say. */
export interface Jpeg {
  width: number;
  height: number;
  components: number;
  /** Whether it has its end-of-image marker, which some cameras leave out. */
  ended: boolean;
  exif?: Uint8Array;
  /** The file with only the segments that shape its pixels. */
  stream: OwnBytes;
}

type Frame = Pick<Jpeg, 'width' | 'height' | 'components'> & { progressive: boolean };

const isRestart = (marker: number) => marker >= 0xd0 && marker <= 0xd7;
const isFrame = (marker: number) => marker >> 4 === 0xc && marker !== MARKER.huffmanTables && marker !== 0xcc;

/** The offset of the next marker that starts a segment, past coded data, restart markers and fill bytes, or the end. */
function nextMarker(bytes: Uint8Array, offset: number): number {
  for (; (offset = bytes.indexOf(0xff, offset)) >= 0 && offset + 1 < bytes.length; offset++) {
    const marker = bytes[offset + 1];
    if (marker > 1 && marker !== 0xff && marker !== MARKER.start && !isRestart(marker)) return offset;
  }
  return bytes.length;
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
  const factors = content.subarray(6).filter((_, index) => index % 3 === 1);
  if (factors.some((byte) => [byte >> 4, byte & 15].some((factor) => factor < 1 || factor > 4))) {
    throw corrupt('a sampling factor is not 1 to 4');
  }
  return { width, height, components, progressive: marker === MARKER.progressive };
}

/** How many coefficients of a block a scan completes, summed over its components. */
function coefficientsFinished(scan: Uint8Array, progressive: boolean): number {
  const [first, last, approximation] = scan.subarray(-3);
  if (!progressive) return 64 * scan[0];
  return approximation & 15 ? 0 : (last - first + 1) * scan[0];
}

/**
 * Walks and checks a JPEG's segments, without decoding anything. Inside a TIFF, the TIFF tells whether the components
 * are `ycbcr`; elsewhere the JPEG's own markers do.
 */
export function parseJpeg(bytes: Uint8Array, ycbcr?: boolean): Jpeg {
  const kept: Uint8Array[] = [Uint8Array.of(0xff, MARKER.start)];
  // libjpeg takes the colour model from the last byte of Adobe's marker.
  if (ycbcr !== undefined) kept.push(latin1Bytes(`\xff\xee\0\x0eAdobe\0d\0\0\0\0${ycbcr ? '\x01' : '\0'}`));
  let frame: Frame | undefined;
  let exif: Uint8Array | undefined;
  let [scans, coefficients] = [0, 0];
  let offset = nextMarker(bytes, 2);
  while (offset < bytes.length && bytes[offset + 1] !== MARKER.end) {
    const marker = bytes[offset + 1];
    const length = viewOf(section(bytes, offset + 2, 2, 'a segment length')).getUint16(0);
    const content = section(bytes, offset + 2, length, 'a segment').subarray(2);
    const end = offset + 2 + length;
    const next = nextMarker(bytes, end);
    if (isFrame(marker)) {
      if (frame) throw corrupt('it has two frame headers');
      frame = parseFrame(marker, content);
    } else if (marker === APP_EXIF && startsWith(content, EXIF_PREFIX)) exif ??= content;
    else if (marker === MARKER.scan) {
      if (++scans > MAX_SCANS) throw corrupt(`it has more than ${MAX_SCANS} scans`);
      coefficients += coefficientsFinished(content, frame?.progressive ?? false);
      kept.push(bytes.subarray(offset, next));
    }
    const tellsColour = ycbcr === undefined && (marker === APP_JFIF || marker === APP_ADOBE);
    if (tellsColour || marker >> 4 === 0xc || marker === QUANTIZATION_TABLES || marker === RESTART_INTERVAL) {
      kept.push(bytes.subarray(offset, end));
    }
    offset = next;
  }
  const ended = offset < bytes.length;
  if (!ended && !(frame && coefficients >= 64 * frame.components))
    throw truncated('it ends before its last scan and its end-of-image marker');
  if (!frame || !scans) throw corrupt('it has no frame header, or no scan');
  return { ...frame, ended, exif, stream: concat([...kept, Uint8Array.of(0xff, MARKER.end)]) };
}
