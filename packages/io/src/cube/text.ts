import { textDecoderFor } from '../bytes/text-decoder.js';
import { parseDecimal } from '../bytes/text-scanner.js';
import { corrupt } from '../errors.js';

const PIECE_BYTES = 2 ** 20;
// oxlint-disable-next-line no-control-regex -- some programs end a file with zeros or Ctrl-Z
const PADDING = /["\0\x1a\u200b]/g;

/** The lines of a text file, whatever its line ends, decoded a piece at a time. */
export function* linesOf(bytes: Uint8Array): Generator<string> {
  const decoder = textDecoderFor(bytes);
  let open = '';
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const text = open + decoder.decode(bytes.slice(start, start + PIECE_BYTES), { stream: true });
    // A CR at the very end may be half of a CRLF, so it waits for the next piece.
    const lines = text.split(/\r?\r\n|\n|\r(?!$)/);
    open = lines.pop() ?? '';
    if (open.length > PIECE_BYTES) throw corrupt(`a line is longer than ${PIECE_BYTES} characters`);
    yield* lines;
  }
  yield open + decoder.decode();
}

/** A line without its comment, and without the quotes, marks and padding that editors and spreadsheets add. */
export function contentOf(line: string): string {
  const comment = line.indexOf('#');
  const content = comment < 0 ? line : line.slice(0, comment);
  return content.replace(PADDING, ' ').replaceAll('\u2212', '-').trim();
}

/**
 * The `count` numbers in a text, or `undefined` if it has anything else. Commas are decimal marks where spaces or
 * semicolons alone give that many numbers, and else they separate. No text reads both ways.
 */
export function parseNumbers(text: string, count: number): number[] | undefined {
  const parse = (words: string[]) => {
    const numbers = words.filter(Boolean).map(parseDecimal);
    return numbers.length === count && !numbers.includes(undefined) ? (numbers as number[]) : undefined;
  };
  return (
    parse(text.replace(/(?<=\d),(?=\d)/g, '.').split(/[\s;]+/)) ?? parse(text.split(',').map((cell) => cell.trim()))
  );
}
