import { Decompress } from 'fzstd';
import { corrupt, decodeWith, unsupported } from '../errors.js';
import { concat, type OwnBytes, section, viewOf } from './bytes.js';

/** Zstandard's best case is a run that fills a block of 128 KiB from 4 bytes. */
export const ZSTD_MAX_RATIO = 2 ** 15;

const FRAME_MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a5;
const [MIN_WINDOW_LOG, MAX_BLOCK_BYTES] = [10, 2 ** 17];
const RUN_BLOCK = 1;

interface Frame {
  /** How far back the frame says its matches reach, as a power of two. */
  windowLog: number;
  blocks: Uint8Array;
}

function* framesOf(stored: Uint8Array, what: string): Generator<Frame> {
  const word = (offset: number) => viewOf(section(stored, offset, 4, what)).getUint32(0, true);
  for (let offset = 0; offset < stored.length;) {
    if (word(offset) >>> 4 === SKIPPABLE_MAGIC) {
      offset += 8 + word(offset + 4);
      continue;
    }
    if (word(offset) !== FRAME_MAGIC) throw corrupt(`${what} is not Zstandard data`);
    const [descriptor, window] = section(stored, offset + 4, 2, what);
    if (descriptor & 3) throw unsupported('Zstandard with a dictionary', 'compress the file without one');
    const singleSegment = (descriptor >> 5) & 1;
    const start = offset + 6 - singleSegment + [singleSegment, 2, 4, 8][descriptor >> 6];
    offset = start;
    for (let last = 0; !last;) {
      const [low, middle, high] = section(stored, offset, 3, what);
      const size = (low >> 3) | (middle << 5) | (high << 13);
      if (size > MAX_BLOCK_BYTES) throw corrupt(`${what} has a Zstandard block of ${size} bytes`);
      offset += 3 + (((low >> 1) & 3) === RUN_BLOCK ? 1 : size);
      last = low & 1;
    }
    const windowLog = singleSegment ? Infinity : MIN_WINDOW_LOG + Math.ceil(window / 8);
    yield { windowLog, blocks: section(stored, start, offset - start, what) };
    if (descriptor & 4) offset += 4; // the checksum
  }
}

/** Decompresses Zstandard data into `target`, which it may not overrun, and returns how many bytes it made. */
export function unzstd(stored: Uint8Array, target: OwnBytes, what: string): number {
  let filled = 0;
  const append = (block: Uint8Array) => {
    if (filled + block.length > target.length) throw corrupt(`${what} holds more than the header declares`);
    target.set(block, filled);
    filled += block.length;
  };
  for (const { windowLog, blocks } of framesOf(stored, what)) {
    // The decoder allocates whatever window a frame asks for. No match can reach further back than the
    // output is long, so the frame gets a new header that asks for no more than that.
    const neededLog = Math.max(MIN_WINDOW_LOG, Math.min(windowLog, Math.ceil(Math.log2(target.length))));
    const header = Uint8Array.of(0, 0, 0, 0, 0, (neededLog - MIN_WINDOW_LOG) << 3);
    viewOf(header).setUint32(0, FRAME_MAGIC, true);
    decodeWith(what, () => new Decompress(append).push(concat([header, blocks]), true));
  }
  return filled;
}
