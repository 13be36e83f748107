import type { Delimiter } from './fields.js';
import type { WantedColumn } from './table.js';
import type { TextLayout } from './text-layout.js';

/** A pattern for a wider table would take longer to compile than it saves. */
const MAX_WIDTH = 64;

/** Reads the wanted numbers of a line into `row`, or returns false to leave the line to the full parser. */
export type PlainRowReader = (text: string, row: Float64Array) => boolean;

const [MINUS, ZERO, NINE] = ['-', '0', '9'].map((character) => character.charCodeAt(0));
/** So many digits make an integer that a double holds exactly. */
const EXACT_DIGITS = 15;

/**
 * The value of a well-formed number. A short one is an exact integer divided by an exact power of ten, which rounds
 * correctly (Clinger's fast path) and takes a third of the time of `Number`.
 */
function decimalValue(field: string): number {
  let digits = 0;
  let divisor = 1;
  let growth = 1; // 10 after the decimal mark
  let isShort = field.length <= EXACT_DIGITS;
  for (let i = 0; isShort && i < field.length; i++) {
    const code = field.charCodeAt(i);
    if (code > NINE) isShort = false;
    else if (code >= ZERO) {
      digits = 10 * digits + (code - ZERO);
      divisor *= growth;
    } else if (i > 0) growth = 10;
  }
  if (!isShort) return Number(field.includes(',') ? field.replace(',', '.') : field);
  return (field.charCodeAt(0) === MINUS ? -digits : digits) / divisor;
}

function fieldPatterns(delimiter: Delimiter, mark: string) {
  const fraction = mark && mark !== delimiter ? `(?:[${mark}]\\d+)?` : '';
  const number = `([+-]?\\d+${fraction}(?:[eE][+-]?\\d+)?)`;
  return delimiter === ' '
    ? { number, other: '[^\\s"]+', between: '[ \\t]+', margin: '[ \\t]*' }
    : { number: ` *${number} *`, other: `[^"${delimiter}]*`, between: `[${delimiter}]`, margin: '' };
}

/**
 * Nearly every line of a long table is plain: it has all its columns, no quotes, and numbers with the decimal `mark`
 * that the table has used so far, if any. One regular expression checks and splits such a line.
 */
export function plainRowReader(
  { delimiter, columns }: TextLayout,
  wanted: readonly WantedColumn[],
  mark: '.' | ',' | '',
): PlainRowReader {
  if (columns.length > MAX_WIDTH || columns.at(-1) !== columns.length - 1) return () => false;
  const { number, other, between, margin } = fieldPatterns(delimiter, mark);
  const ascending = wanted.map(({ index }) => index).toSorted((first, second) => first - second);
  const fields = columns.map((index) => (ascending.includes(index) ? number : other));
  // A label may make the line a comment or a row of totals.
  const guard = columns.length > wanted.length ? '(?!\\s*[#%/]|.*(?:total|sum))' : '';
  const pattern = new RegExp(`^${guard}${margin}${fields.join(between)}${margin}$`, guard && 'i');
  const groups = wanted.map(({ index }) => 1 + ascending.indexOf(index));
  return (text, row) => {
    const match = pattern.exec(text);
    if (!match) return false;
    for (let i = 0; i < groups.length; i++) {
      const value = decimalValue(match[groups[i]]);
      if (wanted[i].integer && (value | 0) !== value) return false;
      row[i] = value;
    }
    return true;
  };
}
