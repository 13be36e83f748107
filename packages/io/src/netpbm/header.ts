import { quote } from '@subtexel/core/internal';
import { TextScanner } from '../bytes/text-scanner.js';
import { section } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';
import type { Context } from '../options.js';

/** Starts on a Netpbm or PFM header, whose first word is its magic number. */
export function openHeader(bytes: Uint8Array): { scanner: TextScanner; magic: string } {
  const scanner = new TextScanner(bytes, { comment: '#' });
  return { scanner, magic: scanner.word('its magic number') };
}

/** The next word, which must be a whole number. */
export function wholeNumber(scanner: TextScanner, what: string): number {
  const word = scanner.word(what);
  if (!/^\d+$/.test(word)) throw corrupt(`${what} is ${quote(word)}, not a whole number`);
  return Number(word);
}

/** The `length` bytes of binary samples that follow the header's last word and one white space. */
export function binarySamples(scanner: TextScanner, length: number): Uint8Array {
  scanner.skipComment();
  const { bytes, position } = scanner;
  // After a CR, an LF is either the rest of a CRLF or the first sample. The file's length tells which.
  const crlf = bytes[position] === 13 && bytes[position + 1] === 10 && scanner.remaining >= length + 2;
  const start = position + (crlf ? 2 : 1);
  const samples = section(bytes, start, length, 'the pixel data');
  scanner.position = start + length;
  return samples;
}

/** Gives a notice if more than white space and comments follows the image. */
export function checkEnd(scanner: TextScanner, context: Context): void {
  scanner.skipSpace();
  if (!scanner.remaining) return;
  const message = `${scanner.remaining} bytes after the first image were not read`;
  context.warn('ignored-data', message, 'check the size in the header, or save one image a file');
}
