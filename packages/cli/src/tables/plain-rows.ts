import type { Delimiter } from './fields.js';
import type { WantedColumn } from './table.js';
import type { TextLayout } from './text-layout.js';

/** A pattern for a wider table would take longer to compile than it saves. */
const MAX_WIDTH = 64;

/** Reads the wanted numbers of a line into `row`, or returns false to leave the line to the full parser. */
export type PlainRowReader = (text: string, row: Float64Array) => boolean;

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
      const field = match[groups[i]];
      const value = Number(mark === ',' ? field.replace(',', '.') : field);
      if (wanted[i].integer && (value | 0) !== value) return false;
      row[i] = value;
    }
    return true;
  };
}
