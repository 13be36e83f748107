import { type OwnBytes, section, swapBytes } from '../bytes/bytes.js';
import { checkExpansion } from '../bytes/inflate.js';
import { corrupt, truncated } from '../errors.js';
import type { Context } from '../options.js';
import { unpackBits } from '../texels/bit-depth.js';
import { bitsOf, sizeOf } from '../texels/scalars.js';
import { JPEG } from './codecs.js';
import type { Page } from './page.js';
import { restoreRow } from './predictors.js';

/** A strip or tile, and where it belongs. */
interface Block {
  stored: Uint8Array;
  left: number;
  top: number;
  /** The first sample of a pixel that it holds. */
  plane: number;
  /** Its rows that are inside the image. */
  rows: number;
}

const LOW_BIT_FIRST = 2;
const REVERSED_BITS = Uint8Array.from({ length: 256 }, (_, byte) =>
  parseInt([...byte.toString(2).padStart(8, '0')].toReversed().join(''), 2),
);

/** Bytes of a row of one strip or tile. */
export const rowBytesOf = ({ blockWidth, blockSamples, bits }: Page) =>
  Math.ceil((blockWidth * blockSamples * bits) / 8);

function* blocksOf(page: Page): Generator<Block> {
  const { directory, width, height, blockWidth, blockHeight } = page;
  const kind = directory.has('TileOffsets') ? 'Tile' : 'Strip';
  const offsets = directory.values(`${kind}Offsets`);
  const counts = directory.has(`${kind}ByteCounts`) ? directory.values(`${kind}ByteCounts`) : undefined;
  const { bytes } = directory.file;
  let index = 0;
  for (let plane = 0; plane < page.samples; plane += page.blockSamples) {
    for (let top = 0; top < height; top += blockHeight) {
      for (let left = 0; left < width; left += blockWidth, index++) {
        const what = `${kind.toLowerCase()} ${index}`;
        if (index >= Math.min(offsets.count, counts?.count ?? Infinity)) throw corrupt(`an image lists no ${what}`);
        const offset = offsets.at(index) + page.skippedBytes;
        // The one strip of an ImageJ stack may count the bytes of all its images.
        const stored =
          counts && !page.skippedBytes ? section(bytes, offset, counts.at(index), what) : bytes.subarray(offset);
        const rows = Math.min(blockHeight, height - top);
        checkExpansion(stored.length, (page.tiled ? blockHeight : rows) * rowBytesOf(page), page.codec.maxRatio, what);
        yield { stored, left, top, plane, rows };
      }
    }
  }
}

/** Checks that an image's blocks are in the file and can be as large as claimed. Returns the bytes they decode to. */
export function checkBlocks(page: Page): number {
  let rows = 0;
  for (const block of blocksOf(page)) rows += page.tiled ? page.blockHeight : block.rows;
  return rows * rowBytesOf(page);
}

/** One stored row as little-endian values of the page's type. */
function valuesOfRow(row: OwnBytes, page: Page): OwnBytes {
  const { bits, type, blockWidth, blockSamples, predictor, directory } = page;
  const size = sizeOf(type);
  const { littleEndian } = directory.file;
  if (bits === 8 * size) {
    restoreRow(row, size, blockSamples, predictor, littleEndian);
    return row;
  }
  // Of the odd depths, only 24 bits follows the file's byte order.
  if (bits === 24 && littleEndian) swapBytes(row, 3);
  const values = new Uint8Array(blockWidth * blockSamples * size);
  unpackBits(row, bits, bitsOf(values, size));
  return values;
}

/** Decodes an image's samples into `image`, interleaved and little-endian. */
export function decodeBlocks(page: Page, image: OwnBytes, context: Context): void {
  const { width, samples, blockWidth, blockSamples, codec } = page;
  const size = sizeOf(page.type);
  const pixelBytes = samples * size;
  const rowBytes = rowBytesOf(page);
  const decoded = new Uint8Array(page.blockHeight * rowBytes);
  const reversed = page.directory.value('FillOrder', 1) === LOW_BIT_FIRST && codec !== JPEG;
  for (const { stored, left, top, plane, rows } of blocksOf(page)) {
    const filled = codec.decode(reversed ? stored.map((byte) => REVERSED_BITS[byte]) : stored, decoded, page, context);
    if (filled < rows * rowBytes)
      throw truncated(`the strip or tile at row ${top} holds less than the header declares`);
    const columns = Math.min(blockWidth, width - left);
    for (let y = 0; y < rows; y++) {
      const values = valuesOfRow(decoded.subarray(y * rowBytes, (y + 1) * rowBytes), page);
      const start = ((top + y) * width + left) * pixelBytes + plane * size;
      if (blockSamples === samples) image.set(values.subarray(0, columns * pixelBytes), start);
      else {
        for (let x = 0; x < columns; x++) {
          for (let byte = 0; byte < size; byte++) image[start + x * pixelBytes + byte] = values[x * size + byte];
        }
      }
    }
  }
}
