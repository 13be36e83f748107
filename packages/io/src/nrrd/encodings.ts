import { quote } from '@subtexel/core/internal';
import { type OwnBytes, section, swapBytes } from '../bytes/bytes.js';
import { checkExpansion, inflateExactly } from '../bytes/inflate.js';
import { isSpace, parseDecimal, TextScanner } from '../bytes/text-scanner.js';
import { corrupt, truncated, unsupported } from '../errors.js';
import { checkLimit, type Context } from '../options.js';
import { SCALARS, type ScalarType, sizeOf, valuesOf } from '../texels/scalars.js';
import { integersOf, type NrrdHeader, requiredField } from './header.js';

/** What to take from one data file. */
export interface Part {
  type: ScalarType;
  /** Bytes of the decoded values. */
  length: number;
  /** The data's name in messages. */
  what: string;
}

type Decoder = (bytes: Uint8Array, skip: number, part: Part, context: Context) => OwnBytes;

/** As a byte skip: the data is the end of the file. */
const FROM_END = -1;

function warnOfRest(what: string, context: Context): void {
  context.warn('ignored-data', `${what} goes on after the last value`, 'check the sizes and the type in the header');
}

const decodeRaw: Decoder = (bytes, skip, { length, what }, context) => {
  const start = skip === FROM_END ? Math.max(0, bytes.length - length) : skip;
  const data = section(bytes, start, length, what);
  if (!bytes.subarray(start + length).every(isSpace)) warnOfRest(what, context);
  return data.slice();
};

/** The skip counts inflated bytes. To skip from the end, gzip's last word gives how many there are. */
const decodeGzip: Decoder = (bytes, skip, { length, what }, context) => {
  const declared = bytes.subarray(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const start = skip === FROM_END ? Math.max(0, declared - length) : skip;
  checkLimit(context, start + length, what);
  const data = inflateExactly(bytes, start + length, what);
  return start ? data.slice(start) : data;
};

const decodeHex: Decoder = (bytes, skip, { length, what }) => {
  const digits = bytes.subarray(skip).filter((byte) => !isSpace(byte));
  checkExpansion(digits.length, length, 1 / 2, what);
  return new Uint8Array(length).map((_, index) => {
    const pair = String.fromCharCode(digits[2 * index], digits[2 * index + 1]);
    if (!/^[\da-f]{2}$/i.test(pair)) throw corrupt(`${what} has ${quote(pair)} among its hex digits`);
    return parseInt(pair, 16);
  });
};

function parseFloatWord(word: string): number | undefined {
  if (/^[-+]?nan$/i.test(word)) return NaN;
  if (/^[-+]?inf(inity)?$/i.test(word)) return word[0] === '-' ? -Infinity : Infinity;
  return parseDecimal(word);
}

const decodeText: Decoder = (bytes, skip, { type, length, what }, context) => {
  const scanner = new TextScanner(bytes.subarray(skip), { separator: ',' });
  const count = length / sizeOf(type);
  if (2 * count - 1 > scanner.remaining) throw truncated(`${what} is too short for ${count} values`);
  const data = new Uint8Array(length);
  const values = valuesOf(data, type);
  const isFloat = SCALARS[type].code === 'f';
  const isBig = typeof values[0] === 'bigint';
  const expected = `the last of its ${count} values`;
  for (let index = 0; index < count; index++) {
    const word = scanner.word(expected);
    const value = parseFloatWord(word);
    const fits = value !== undefined && (isFloat || Number.isInteger(value));
    if (fits) values[index] = isBig ? BigInt(value) : value;
    if (!fits || (!isFloat && Number(values[index]) !== value)) {
      throw corrupt(`value ${index + 1} of ${what} is ${quote(word)}, which is no ${type}`);
    }
  }
  scanner.skipSpace();
  if (scanner.remaining) warnOfRest(what, context);
  return data;
};

const DECODERS = new Map([
  ['raw', decodeRaw],
  ['gzip', decodeGzip],
  ['gz', decodeGzip],
  ['hex', decodeHex],
  ['ascii', decodeText],
  ['text', decodeText],
  ['txt', decodeText],
]);

function isBigEndian(header: NrrdHeader): boolean {
  const endian = requiredField(header, 'endian').toLowerCase();
  if (endian !== 'big' && endian !== 'little') throw corrupt(`its "endian" field is ${quote(endian)}`);
  return endian === 'big';
}

/** Decodes one data file to little-endian values. */
export function decodePart(bytes: Uint8Array, header: NrrdHeader, part: Part, context: Context): OwnBytes {
  const encoding = requiredField(header, 'encoding').toLowerCase();
  const decode = DECODERS.get(encoding);
  if (!decode) throw unsupported(`the NRRD encoding ${quote(encoding)}`, 'save it with gzip or raw encoding');
  const mayCountBack = decode === decodeRaw || decode === decodeGzip;
  const [byteSkip] = integersOf('byte skip', header.fields.get('byteskip') ?? '0', mayCountBack ? FROM_END : 0);
  const [lineSkip] = integersOf('line skip', header.fields.get('lineskip') ?? '0', 0);
  const scanner = new TextScanner(bytes);
  for (let line = 0; line < lineSkip; line++) {
    if (scanner.line() === undefined) throw truncated(`${part.what} has fewer than the ${lineSkip} lines to skip`);
  }
  const size = sizeOf(part.type);
  const swap = size > 1 && decode !== decodeText && isBigEndian(header);
  const data = decode(bytes.subarray(scanner.position), byteSkip, part, context);
  return swap ? swapBytes(data, size) : data;
}
