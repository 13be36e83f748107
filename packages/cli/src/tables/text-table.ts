import { quote } from '@subtexel/core/internal';
import type { InputFile } from '../files/input-file.js';
import { InputError, type Problem } from '../shell/errors.js';
import { plural } from '../shell/terminal.js';
import { commentIn, numberIn, parseLine, splitFields, splitUnquoted, ungrouped } from './fields.js';
import { Lines, LOOKAHEAD, type Line } from './lines.js';
import { isIndex, type Table, type TableHints, type WantedColumn } from './table.js';
import { findLayout, type TextLayout } from './text-layout.js';

const TOTAL = /^(?:grand )?(?:totals?|sum):?$/i;
const MAY_BE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** A CSV file or the like, in any of the forms that docs/commands.md lists. */
export class TextTable implements Table {
  readonly where: string;
  readonly names: TextLayout['names'];
  readonly columns: readonly number[];
  /** The first number with a decimal mark. All others must use the same, or `1.234` could mean 1234. */
  private firstDecimal?: { comma: boolean; field: string; line: Line };

  private constructor(
    private readonly file: InputFile,
    private readonly lines: Lines,
    private readonly layout: TextLayout,
  ) {
    this.where = `${file.name}: line ${layout.model.number}`;
    this.names = layout.names;
    this.columns = layout.columns;
  }

  /** Reads far enough to know how the table is laid out. */
  static async open(file: InputFile, hints: TableHints, warn: (warning: Problem) => void): Promise<TextTable> {
    const lines = new Lines(file);
    await lines.refill();
    const layout = findLayout(file.name, lines.ahead, hints);
    for (const line of lines.ahead) if (line.number < layout.firstRow) lines.take();
    const { doubtfulTitle } = layout;
    if (doubtfulTitle) {
      warn({
        id: 'unknown-header',
        message: `${file.name}: line ${doubtfulTitle.number}: ${quote(doubtfulTitle.text)} names no column, so it was skipped`,
        help: `the columns are taken in the order ${hints.positional?.join(', ')}; use those names for any other order`,
      });
    }
    return new TextTable(file, lines, layout);
  }

  async read(wanted: readonly WantedColumn[], maxRows: number): Promise<Float64Array[]> {
    if (!this.firstDecimal) this.refuseThousands(wanted);
    const values = wanted.map(() => new Float64Array(maxRows));
    let count = 0;
    while (count < maxRows) {
      if (this.lines.low) await this.lines.refill();
      const { lines, rows } = this.nextRows(maxRows - count);
      if (lines.length === 0) break;
      for (let row = 0; row < lines.length; row++) {
        const line = lines[row];
        const fields = rows[row];
        if (commentIn(line.text) !== undefined) continue;
        this.checkWidth(fields, line);
        if (fields.length > wanted.length && fields.some((field) => TOTAL.test(field))) {
          throw this.error(line, 'looks like a row of totals', 'remove the row, or give it another label');
        }
        for (let i = 0; i < wanted.length; i++) values[i][count] = this.valueOf(fields, wanted[i], line);
        count++;
      }
    }
    return values.map((column) => column.subarray(0, count));
  }

  progress(): number | undefined {
    return this.file.size ? this.file.consumed / this.file.size : undefined;
  }

  /** Up to `limit` lines and their fields: a run of lines without quotes, or else one row with quotes. */
  private nextRows(limit: number): { lines: Line[]; rows: string[][] } {
    const lines = this.lines.takeWhile(({ text }) => !text.includes('"'), limit);
    const texts = lines.map(({ text }) => text);
    if (lines.length > 0) return { lines, rows: splitUnquoted(texts, this.layout.delimiter) };
    const line = this.lines.take();
    if (!line) return { lines: [], rows: [] };
    // A quote in a comment opens no field.
    return { lines: [line], rows: [commentIn(line.text) === undefined ? this.rowFrom(line) : []] };
  }

  /** The fields of the row that starts on this line. A quoted note may hold line breaks, and then takes more lines. */
  private rowFrom(line: Line): string[] {
    for (let { text } = line, joined = 1; ; joined++) {
      const { fields, open } = parseLine(text, this.layout.delimiter);
      if (!open) return fields;
      const rest = joined < LOOKAHEAD ? this.lines.take() : undefined;
      if (!rest) throw this.error(line, 'a quote is never closed', 'close the quote or remove it');
      text += `\n${rest.text}`;
    }
  }

  private checkWidth(fields: readonly string[], line: Line): void {
    const { columns, delimiter, model } = this.layout;
    const width = columns[columns.length - 1] + 1;
    const strays = columns.length < width && fields.some((field, i) => field !== '' && !columns.includes(i));
    // Between blanks a missing field leaves no gap, so the others would slide into the wrong columns.
    if (fields.length <= width && !strays && (delimiter !== ' ' || fields.length === width)) return;
    const found = fields.filter((field) => field !== '').length;
    throw this.error(
      line,
      `has ${plural(found, 'value')}, but line ${model.number} has ${plural(columns.length, 'column')}`,
      delimiter === ','
        ? 'decimal commas need quotes, or semicolons between the columns'
        : 'give every row the same columns',
    );
  }

  private valueOf(fields: readonly string[], { index, name, integer }: WantedColumn, line: Line): number {
    const field = fields[index] ?? '';
    if (field === '') throw this.error(line, `${name} is missing`, 'fill the cell in, or remove the row');
    const value = numberIn(field);
    if (value === undefined) {
      throw this.error(
        line,
        `${name} is ${quote(field)}, which is not a number`,
        'write a plain number, such as -1234.5, or remove the row',
      );
    }
    if (integer && !isIndex(value)) throw this.error(line, `${name} is ${quote(field)}, which is not a 32-bit integer`);

    const comma = field.includes(',') && ungrouped(field).includes(',');
    if (comma || field.includes('.')) {
      const first = (this.firstDecimal ??= { comma, field, line });
      if (first.comma !== comma) {
        const cause = `${quote(field)} and ${quote(first.field)} on line ${first.line.number} use different decimal marks`;
        throw this.error(line, cause, 'use either points or commas, and no thousands separators');
      }
    }
    return value;
  }

  /** Semicolons speak for decimal commas. Without them, numbers that all look like `1,234` could be either. */
  private refuseThousands(wanted: readonly WantedColumn[]): void {
    const { delimiter } = this.layout;
    if (delimiter === ';') return;
    const withComma = this.lines.ahead
      .filter((line) => commentIn(line.text) === undefined)
      .flatMap((line) => {
        const fields = splitFields(line.text, delimiter);
        return wanted.map(({ index }) => ({ line, field: fields[index] ?? '' }));
      })
      .filter(({ field }) => ungrouped(field).includes(','));
    if (withComma.length === 0 || !withComma.every(({ field }) => MAY_BE_THOUSANDS.test(field))) return;
    const [{ line, field }] = withComma;
    throw this.error(
      line,
      `${quote(field)} may mean ${field.replace(',', '.')} or ${field.replace(',', '')}`,
      'save the numbers with decimal points and without thousands separators',
    );
  }

  private error(line: Line, cause: string, help?: string): InputError {
    return new InputError(`${this.file.name}: line ${line.number}: ${cause}`, help);
  }
}
