import { parseNumber } from '../numbers.js';

/** What may stand between fields, the least ambiguous first. A space stands for any run of blanks. */
export const DELIMITERS = [';', '\t', '|', ',', ' '] as const;

/** One of `DELIMITERS`. */
export type Delimiter = (typeof DELIMITERS)[number];

/** A row without content, as a spreadsheet saves one, or the fence around a table pasted from Markdown. */
export function isEmptyRow(line: string): boolean {
  return /^(?:[\s,;|`\p{Cc}]|"")*$/u.test(line);
}

/** The text of a comment line. A spreadsheet's `#N/A`, `#DIV/0!` or `####` is a bad value, not a comment. */
export function commentIn(line: string): string | undefined {
  const marker = /^\s*(?:#(?!N\/?[AV]\b|[A-Z/0]+[!?]|#+\s*[,;\t]\s*[-\d#])|\/\/|%)/.exec(line);
  return marker ? line.slice(marker[0].length) : undefined;
}

function splitQuoted(line: string, delimiter: Delimiter): { fields: string[]; open: boolean } {
  const fields: string[] = [];
  let field = '';
  let open = false;
  let mayOpen = true; // a quote inside a field, as in 5" disk, is plain text
  for (const character of delimiter === ' ' ? line.trim() : line) {
    const blank = character.trim() === '';
    if (character === '"' && (open || mayOpen)) {
      open = !open;
      mayOpen = true;
    } else if (!open && (delimiter === ' ' ? blank : character === delimiter)) {
      if (delimiter !== ' ' || field !== '') fields.push(field);
      field = '';
      mayOpen = true;
    } else {
      field += character;
      mayOpen &&= blank;
    }
  }
  return { fields: [...fields, field], open };
}

/** Whether the line ends inside a quoted field, which then goes on in the next line. */
export function endsInsideQuotes(line: string, delimiter: Delimiter): boolean {
  return line.includes('"') && splitQuoted(line, delimiter).open;
}

/** A line's fields, unquoted and trimmed, less the empty ones at its end. */
export function splitFields(line: string, delimiter: Delimiter): string[] {
  let fields: string[];
  if (line.includes('"')) fields = splitQuoted(line, delimiter).fields;
  else fields = delimiter === ' ' ? line.trim().split(/\s+/) : line.split(delimiter);
  for (let i = 0; i < fields.length; i++) fields[i] = fields[i].trim();
  while (fields.at(-1) === '') fields.pop();
  return fields;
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
