import { deflateQuickly } from '#zlib';
import { concat, latin1Bytes, littleEndianCopy, type OwnBytes, viewOf } from '../bytes/bytes.js';
import { imageSize, type Samples } from '../texels/samples.js';
import { sizeOf } from '../texels/scalars.js';
import { COLOUR_TYPES, makeChunk, PNG_SIGNATURE } from './chunks.js';
import { filterRow } from './filters.js';

const PERCEPTUAL_INTENT = 0;
const IDAT_BYTES = 2 ** 20;
/** Prime, so that the places tried fall on every column. */
const RUN_TRIAL_STRIDE = 251;
const MIN_RUN_SHARE = 0.02;

/** Each row as its filter's number and its differences. */
function filteredRows({ bytes, type, channels }: Samples, height: number): OwnBytes {
  const sampleBytes = sizeOf(type);
  const rowBytes = bytes.length / height;
  const filtered = new Uint8Array(bytes.length + height);
  let above = new Uint8Array(rowBytes);
  for (let y = 0; y < height; y++) {
    const stored = bytes.subarray(y * rowBytes, (y + 1) * rowBytes);
    // Swapping is its own inverse, so this copy is big-endian.
    const row = sampleBytes > 1 ? littleEndianCopy(stored, sampleBytes, false) : stored;
    const start = y * (rowBytes + 1);
    filtered[start] = filterRow(row, above, channels * sampleBytes, filtered.subarray(start + 1));
    above = row;
  }
  return filtered;
}

/** Whether enough bytes lie in runs to repay the search for them, which doubles the time of deflating a noisy photograph. */
function hasRuns(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  let [tried, found] = [0, 0];
  for (let i = 0; i + 9 <= bytes.length; i += RUN_TRIAL_STRIDE, tried++) {
    if (view.getInt32(i) === view.getInt32(i + 1) && view.getInt32(i + 4) === view.getInt32(i + 5)) found++;
  }
  return found >= MIN_RUN_SHARE * tried;
}

/** Writes 8- or 16-bit grey, grey and alpha, RGB or RGBA. */
export function writePng(samples: Samples): OwnBytes {
  const { width, height } = imageSize(samples, 'PNG', ['uint8', 'uint16']);
  const sampleBytes = sizeOf(samples.type);
  const [[colourType]] = [...COLOUR_TYPES].filter(([, colour]) => colour.samples === samples.channels);
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  header.set([8 * sampleBytes, colourType], 8);
  const parts = [latin1Bytes(PNG_SIGNATURE), ...makeChunk('IHDR', header)];
  if (samples.sRGB) parts.push(...makeChunk('sRGB', Uint8Array.of(PERCEPTUAL_INTENT)));
  // Filtered photographs hold few repeats but runs, so looking for runs alone is faster and packs them smaller.
  const filtered = filteredRows(samples, height);
  const data = deflateQuickly(filtered, hasRuns(filtered));
  for (let start = 0; start < data.length; start += IDAT_BYTES) {
    parts.push(...makeChunk('IDAT', data.subarray(start, start + IDAT_BYTES)));
  }
  return concat([...parts, ...makeChunk('IEND', new Uint8Array(0))]);
}
