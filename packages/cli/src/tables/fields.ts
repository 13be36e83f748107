import Papa from 'papaparse';
import { parseNumber } from '../numbers.js';

/** What may stand between fields, the least ambiguous first. A space stands for any run of blanks. */
export const DELIMITERS = [';', '\t', '|', ',', ' '] as const;

/** One of `DELIMITERS`. */
export type Delimiter = (typeof DELIMITERS)[number];

/** A row without content, as a spreadsheet saves one, or the fence around a table pasted from Markdown. */
export function isEmptyRow(line: string): boolean {
  const startsWithDigit = line.charCodeAt(0) >= 0x30 && line.charCodeAt(0) <= 0x39;
  return !startsWithDigit && /^(?:[\s,;|`\p{Cc}]|"")*$/u.test(line);
}

/** Whether an empty row has cells, as `,` and `""` have. pandas saves a row of NaN like that. */
export function hasCells(emptyRow: string): boolean {
  return /[,;|\t"]/.test(emptyRow);
}

/** The text of a comment line. A spreadsheet's `#N/A`, `#DIV/0!` or `####` is a bad value, not a comment. */
export function commentIn(line: string): string | undefined {
  const marker = /^\s*(?:#(?!N\/?[AV]\b|[A-Z/0]+[!?]|#+\s*[,;\t]\s*[-\d#])|\/\/|%)/.exec(line);
  return marker ? line.slice(marker[0].length) : undefined;
}

/**
 * People type blanks before an opening quote and words after a closing one, as in `1, "Best" point`. CSV allows
 * neither, so such a field is put in quotes as a whole. A quote further into a field, as in `5" disk`, is plain text.
 */
function tidyQuotes(line: string, delimiter: Delimiter): string {
  const quoted = new RegExp(`(?<=^|[${delimiter}])(?:[^\\S${delimiter}]*"[^"]*("|$))+[^${delimiter}]*`, 'g');
  return line.replace(quoted, (field, closing) => `"${field.replaceAll('"', '')}${closing}`);
}

// `Papa.parse` would set a parser up again for every line.
const PARSERS = new Map(DELIMITERS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter, newline: '\n' })]));

function parse(text: string, delimiter: Delimiter): Papa.ParseResult<string[]> {
  return PARSERS.get(delimiter)!.parse(delimiter === ' ' ? text.replace(/[^\S\n]/g, ' ') : text, 0, false);
}

function trimmed(row: string[], delimiter: Delimiter): string[] {
  const fields = delimiter === ' ' ? row.filter((field) => field !== '') : row;
  for (let i = 0; i < fields.length; i++) fields[i] = fields[i].trim();
  while (fields.at(-1) === '') fields.pop();
  return fields;
}

/** A line's fields, unquoted and trimmed, less the empty ones at its end. `open` if a quoted field goes on below. */
export function parseLine(line: string, delimiter: Delimiter): { fields: string[]; open: boolean } {
  const text = delimiter === ' ' ? line.replace(/\s+/g, ' ') : line;
  let result = parse(text, delimiter);
  if (result.errors.length > 0 || /\s"/.test(text)) result = parse(tidyQuotes(text, delimiter), delimiter);
  return { fields: trimmed(result.data[0] ?? [], delimiter), open: result.errors.length > 0 };
}

/** The fields of `parseLine` alone. */
export function splitFields(line: string, delimiter: Delimiter): string[] {
  return parseLine(line, delimiter).fields;
}

/** Thousands separators that cannot be taken for a decimal mark, since another mark follows: `1,234.5`, `1.234,5`. */
const GROUPED = /^([+-]?[1-9]\d{0,2}(?:([,.'’\u00a0\u202f])\d{3})(?:\2\d{3})*)((?!\2)[.,]\d+)$/;

/** A field without such separators. */
export function ungrouped(field: string): string {
  const match = GROUPED.exec(field);
  return match ? match[1].replaceAll(match[2], '') + match[3] : field;
}

/** A field's number, written with a decimal point or a decimal comma. */
export function numberIn(field: string): number | undefined {
  const value = parseNumber(field);
  if (value !== undefined) return value;
  return /[.,]\d/.test(field) ? parseNumber(ungrouped(field).replace(',', '.')) : undefined;
}
