import { quote } from '@subtexel/core/internal';
import type { InputFile } from '../files/input-file.js';
import { InputError, type Problem } from '../shell/errors.js';
import { plural } from '../shell/terminal.js';
import { commentIn, numberIn, parseLine, splitFields, ungrouped } from './fields.js';
import { Lines, LOOKAHEAD, type Line } from './lines.js';
import { plainRowReader, type PlainRowReader } from './plain-rows.js';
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
  /** A row of empty cells that no other row has followed yet. */
  private emptyRow?: Line;
  /** The sum of each wanted column so far, by which a row of totals is known. */
  private sums?: Float64Array;
  /** The quick reader, for the decimal mark that is known so far. */
  private readPlain?: PlainRowReader;
  private readonly noted = new Set<string>();

  private constructor(
    private readonly file: InputFile,
    private readonly lines: Lines,
    private readonly layout: TextLayout,
    private readonly warn: (warning: Problem) => void,
  ) {
    this.where = `${file.name}: line ${layout.model.number}`;
    this.names = layout.names;
    this.columns = layout.columns;
  }

  /** Reads far enough to know how the table is laid out. */
  static async open(file: InputFile, hints: TableHints, warn: (warning: Problem) => void): Promise<TextTable> {
    const lines = new Lines(file);
    await lines.refill();
    const layout = findLayout(
      file.name,
      lines.ahead.filter(({ empty }) => !empty),
      hints,
    );
    const above = lines.ahead.filter((line) => line.number < layout.firstRow);
    above.forEach(() => lines.take());
    const table = new TextTable(file, lines, layout, warn);
    // With no header, nothing says whether the table starts at an empty row or below it.
    const last = above.at(-1);
    if (last?.empty && !layout.names && table.hasAllCells(last)) table.noteSkipped(last);
    const { doubtfulTitle } = layout;
    if (doubtfulTitle) {
      warn({
        id: 'unknown-header',
        message: `${file.name}: line ${doubtfulTitle.number}: ${quote(doubtfulTitle.text)} names no column, so it was skipped`,
        help: `the columns are taken in the order ${hints.positional?.join(', ')}; use those names for any other order`,
      });
    }
    return table;
  }

  async read(wanted: readonly WantedColumn[], maxRows: number): Promise<Float64Array[]> {
    if (!this.firstDecimal) this.refuseThousands(wanted);
    const values = wanted.map(() => new Float64Array(maxRows));
    let count = 0;
    while (count < maxRows && !this.lines.exhausted) {
      if (this.lines.low) await this.lines.refill();
      count = this.readBuffered(wanted, values, count);
    }
    if (this.lines.exhausted && this.emptyRow) this.noteSkipped(this.emptyRow);
    return values.map((column) => column.subarray(0, count));
  }

  progress(): number | undefined {
    return this.file.size ? this.file.consumed / this.file.size : undefined;
  }

  /** Fills `values` from row `start` on, until they are full or a refill is due. Returns how many rows they then hold. */
  private readBuffered(wanted: readonly WantedColumn[], values: readonly Float64Array[], start: number): number {
    const row = new Float64Array(wanted.length);
    const sums = (this.sums ??= new Float64Array(wanted.length));
    let count = start;
    while (count < values[0].length && !this.lines.low) {
      const line = this.lines.take();
      if (!line) break;
      this.readPlain ??= plainRowReader(
        this.layout,
        wanted,
        this.firstDecimal?.comma ? ',' : this.firstDecimal ? '.' : '',
      );
      if (!this.readPlain(line.text, row) && !this.readRow(line, wanted, row)) continue;
      // Skipping the empty row would move every later result up by one.
      if (this.emptyRow)
        throw this.error(this.emptyRow, 'every cell is empty', 'remove the row, or write nan in its cells');
      for (let i = 0; i < row.length; i++) sums[i] += values[i][count] = row[i];
      count++;
    }
    return count;
  }

  /** Reads a line in any form into `row`. Returns false if the line is no row. */
  private readRow(line: Line, wanted: readonly WantedColumn[], row: Float64Array): boolean {
    if (line.empty && this.hasAllCells(line)) this.emptyRow ??= line;
    if (line.empty || this.isComment(line, wanted)) return false;
    const fields = this.rowFrom(line);
    this.checkWidth(fields, line);
    wanted.forEach((column, i) => (row[i] = this.valueOf(fields, column, line)));
    const isSum = (value: number, i: number) => Math.abs(value - this.sums![i]) <= 1e-3 * Math.abs(value);
    if (fields.some((field) => TOTAL.test(field)) && row.every(isSum)) {
      this.note(
        line,
        'row-of-totals',
        'looks like a row of totals, and was read like any other',
        'remove it if it is one',
      );
    }
    return true;
  }

  private hasAllCells({ text }: Line): boolean {
    const { delimiter, columns } = this.layout;
    const cells = text.split(delimiter).length;
    return columns.length === 1 ? text.trim() === '""' : delimiter !== ' ' && cells === columns.at(-1)! + 1;
  }

  /** A label may start with a comment's mark, so a line that fits the table is a row all the same. */
  private isComment(line: Line, wanted: readonly WantedColumn[]): boolean {
    const comment = commentIn(line.text);
    if (comment === undefined) return false;
    const { delimiter, columns, names } = this.layout;
    const fields = splitFields(line.text, delimiter);
    if (!names || wanted.some(({ index }) => index === 0)) return true;
    const numbers = wanted.filter(({ index }) => numberIn(fields[index] ?? '') !== undefined).length;
    const hasWidth = delimiter === ' ' ? fields.length === columns.length : fields.length <= columns.length;
    // Words after `# ` are a comment unless they fit in full. `#2,1.5,oops` is a row with a bad value.
    const isProse = /^\s/.test(comment);
    if (!hasWidth || numbers < (isProse || delimiter === ' ' ? wanted.length : 1)) return true;
    if (isProse)
      this.note(
        line,
        'row-like-comment',
        'starts like a comment, but fits the table and was read as a row',
        'remove the line to leave it out',
      );
    return false;
  }

  private noteSkipped(line: Line): void {
    this.note(line, 'empty-row', 'every cell is empty, so the row was skipped', 'write nan in its cells to keep it');
  }

  /** Warns of the first line of each kind. */
  private note(line: Line, id: string, cause: string, help: string): void {
    if (!this.noted.has(id)) this.warn({ id, message: this.error(line, cause).message, help });
    this.noted.add(id);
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
      if (!this.firstDecimal) this.readPlain = undefined;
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
