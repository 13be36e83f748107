import { Deflate, Z_RLE } from 'pako';
import { concat, latin1Bytes, type OwnBytes, swapBytes, viewOf } from '../bytes/bytes.js';
import { imageSize, type Samples } from '../texels/samples.js';
import { sizeOf } from '../texels/scalars.js';
import { COLOUR_TYPES, makeChunk, PNG_SIGNATURE } from './chunks.js';
import { filterRow, Neighbours } from './filters.js';

/** Filtered photographs hold few repeats but runs, so looking for runs alone is faster and packs them smaller. */
const DEFLATE_OPTIONS = { strategy: Z_RLE, memLevel: 9, chunkSize: 2 ** 16 };
const PERCEPTUAL_INTENT = 0;

/** Writes 8- or 16-bit grey, grey and alpha, RGB or RGBA, filtering and deflating a row at a time. */
export function writePng(samples: Samples): OwnBytes {
  const { width, height } = imageSize(samples, 'PNG', ['uint8', 'uint16']);
  const sampleBytes = sizeOf(samples.type);
  const [[colourType]] = [...COLOUR_TYPES].filter(([, colour]) => colour.samples === samples.channels);
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  header.set([8 * sampleBytes, colourType], 8);
  const parts = [latin1Bytes(PNG_SIGNATURE), makeChunk('IHDR', header)];
  if (samples.sRGB) parts.push(makeChunk('sRGB', [PERCEPTUAL_INTENT]));

  const deflate = new Deflate(DEFLATE_OPTIONS);
  deflate.onData = (piece) => parts.push(makeChunk('IDAT', piece));
  const pixelBytes = samples.channels * sampleBytes;
  const rowBytes = width * pixelBytes;
  const rows = new Neighbours(rowBytes, pixelBytes);
  const filtered = new Uint8Array(pixelBytes + rowBytes);
  for (let y = 0; y < height; y++) {
    const row = rows.advance();
    row.set(samples.bytes.subarray(y * rowBytes, (y + 1) * rowBytes));
    swapBytes(row, sampleBytes);
    filtered[pixelBytes - 1] = filterRow(rows, filtered);
    deflate.push(filtered.subarray(pixelBytes - 1), y === height - 1);
  }
  return concat([...parts, makeChunk('IEND', [])]);
}
