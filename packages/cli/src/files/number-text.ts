// Prints results as text. Finding the digits takes many times longer than a fetch, so it is worth some care.
import type { Numbers } from '../texture/texels.js';

/** Short texts die young; a text for a whole run would stay for a full collection. */
const VALUES_IN_A_TEXT = 1 << 14;
const LINE_FEED = 0x0a;

/** A normalised read of 8- or 16-bit texels returns a multiple of 1 / 65535, so the text of each is kept. */
const STEPS = 65535;
/** Room for the longest such text. */
const SLOT_BYTES = 24;
const slots = Buffer.alloc((STEPS + 1) * SLOT_BYTES);
const slotWords = new DataView(slots.buffer, slots.byteOffset);
const lengths = new Uint8Array(STEPS + 1);

/** The lines of values that are all such multiples, or else nothing. */
function fromSlots(values: Numbers, channels: number, delimiter: number): Buffer | undefined {
  const bytes = Buffer.allocUnsafeSlow(values.length * (SLOT_BYTES + 1));
  const words = new DataView(bytes.buffer);
  let end = 0;
  for (let i = 0, column = 0; i < values.length; i++) {
    const step = (values[i] * STEPS + 0.5) & STEPS;
    if (!Object.is(Math.fround(step / STEPS), values[i])) return undefined;
    const slot = step * SLOT_BYTES;
    lengths[step] ||= slots.write(String(values[i]), slot, 'latin1');
    // Whole slots are copied. Digits never form the bits of a NaN, which a float's load and store might change.
    for (let at = 0; at < SLOT_BYTES; at += 8) words.setFloat64(end + at, slotWords.getFloat64(slot + at, true), true);
    end += lengths[step];
    column = column + 1 === channels ? 0 : column + 1;
    bytes[end++] = column === 0 ? LINE_FEED : delimiter;
  }
  return bytes.subarray(0, end);
}

const list: number[] = [];

/** Numbers with commas between them, in brackets. `JSON.stringify` is the quickest way, but spoils NaN, ±∞ and −0. */
function listOf(values: Numbers, spell: (value: number) => string): string {
  let isPlain = true;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (!Number.isFinite(value) || Object.is(value, -0)) isPlain = false;
    list[i] = value;
  }
  list.length = values.length;
  return isPlain ? JSON.stringify(list) : `[${list.map(spell).join(',')}]`;
}

function fromList(text: string, channels: number, delimiter: number): Buffer {
  const bytes = Buffer.from(text, 'latin1').subarray(1);
  let column = 0;
  for (let comma = text.indexOf(','); comma >= 0; comma = text.indexOf(',', comma + 2)) {
    column = column + 1 === channels ? 0 : column + 1;
    bytes[comma - 1] = column === 0 ? LINE_FEED : delimiter;
  }
  bytes[bytes.length - 1] = LINE_FEED;
  return bytes;
}

/** Rows as lines of text, a few thousand at a time. `spell` must print finite numbers other than −0 as `String` does. */
export function* linesOf(
  { values, channels }: { values: Numbers; channels: number },
  spell: (value: number) => string,
  between = ',',
): Generator<Buffer> {
  const delimiter = between.charCodeAt(0);
  for (let start = 0; start < values.length; start += VALUES_IN_A_TEXT) {
    const some = values.subarray(start, start + VALUES_IN_A_TEXT);
    yield fromSlots(some, channels, delimiter) ?? fromList(listOf(some, spell), channels, delimiter);
  }
}
