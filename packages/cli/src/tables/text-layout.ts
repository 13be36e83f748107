import { quote } from '@subtexel/core/internal';
import { InputError } from '../shell/errors.js';
import { commentIn, DELIMITERS, numberIn, splitFields, type Delimiter } from './fields.js';
import type { Line } from './lines.js';
import type { TableHints } from './table.js';

/** How a text table is laid out, as its first lines show. */
export interface TextLayout {
  /** The header, or else the first row. */
  readonly model: Line;
  /** The number of the first line that may hold a row. */
  readonly firstRow: number;
  readonly delimiter: Delimiter;
  readonly names?: readonly (string | undefined)[];
  readonly columns: readonly number[];
  /** A line taken for a title that may have been meant as a header, or as a row. */
  readonly doubtfulTitle?: Line;
}

const isNumber = (field: string | undefined) => field !== undefined && numberIn(field) !== undefined;
const isComment = (line: Line) => commentIn(line.text) !== undefined;
const filled = (line: Line, delimiter: Delimiter) => splitFields(line.text, delimiter).filter((field) => field !== '');
const known = (names: readonly (string | undefined)[]) => names.filter((name) => name !== undefined).length;

/** The ways to read a line as a header, the best first. numpy writes its header as a comment. */
function headerReadings(line: Line, hints: TableHints) {
  const text = (commentIn(line.text) ?? line.text).replace(/(?<=\w) ?(\([^()]*\)|\[[^\d[\]]*\])/g, ''); // x (px)
  return DELIMITERS.map((delimiter) => ({ delimiter, names: hints.columnNames(splitFields(text, delimiter)) }))
    .filter(({ names }) => known(names) > 0)
    .toSorted((a, b) => known(b.names) - known(a.names));
}

/** A header is a line that names columns and fits the row below it; a title may well hold the word "x" too. */
function layoutByHeader(head: readonly Line[], hints: TableHints): TextLayout | undefined {
  let unconfirmed: TextLayout | undefined;
  for (const model of head) {
    // A row may look like a comment, as `#2,1.5,0.5` does under `id,x,y`.
    const below = head.filter((line) => line.number > model.number);
    const rows = [below.find((line) => !isComment(line)), below.find((line) => /^(?:#|%|\/\/)\S/.test(line.text))];
    for (const { delimiter: own, names } of headerReadings(model, hints)) {
      const fits = (delimiter: Delimiter) =>
        rows.some((row) => {
          const fields = splitFields(row?.text ?? '', delimiter);
          return fields.length === names.length && names.every((name, i) => !name || isNumber(fields[i]));
        });
      const delimiter = [own, ...DELIMITERS].find(fits);
      const layout = { model, firstRow: model.number + 1, names, columns: names.map((_, i) => i) };
      if (delimiter) return { ...layout, delimiter };
      const plainlyHeader = known(names) > (own === ' ' ? names.length / 2 : Math.min(1, names.length - 1));
      if (plainlyHeader && !isComment(model)) unconfirmed ??= { ...layout, delimiter: own };
    }
  }
  return unconfirmed;
}

function layoutByFirstRow(head: readonly Line[], { positional }: TableHints): TextLayout | undefined {
  const readings = head
    .filter((line) => !isComment(line))
    .flatMap((model) => DELIMITERS.map((delimiter) => ({ model, delimiter, fields: filled(model, delimiter) })))
    .filter(({ fields }) => fields.length > 0 && fields.every(isNumber));
  // "1,5" is two columns here, never one and a half; only a header can say otherwise.
  const [first] = readings
    .filter(({ model }) => model === readings[0].model)
    .toSorted((a, b) => b.fields.length - a.fields.length);
  if (!first) return undefined;

  const { model, delimiter, fields } = first;
  const columns = splitFields(model.text, delimiter).flatMap((field, i) => (field === '' ? [] : [i]));
  const title = head.findLast((line) => line.number < model.number && !isComment(line));
  const doubtful = positional && title && filled(title, delimiter).length === fields.length;
  // Tabs that only align columns differ in number from row to row.
  const aligned = delimiter === '\t' && columns.at(-1) !== columns.length - 1;
  return {
    model,
    firstRow: model.number,
    delimiter: aligned ? ' ' : delimiter,
    columns: aligned ? columns.map((_, i) => i) : columns,
    doubtfulTitle: doubtful ? title : undefined,
  };
}

/** Skipping a row as if it were a title would move every result up by one, so a line that may be a row is refused. */
function mayBeRow(line: Line, { delimiter, names, columns }: TextLayout): boolean {
  const fields = filled(line, delimiter);
  if (names) return fields.length === columns.length && fields.every(isNumber);
  const startsWithWord = (delimiter === ' ' || columns.length === 1) && !isNumber(fields[0]);
  return !startsWithWord && fields.some(isNumber);
}

/** Finds the header, the delimiter and the first row among the first lines of the file `name`. */
export function findLayout(name: string, head: readonly Line[], hints: TableHints): TextLayout {
  const layout = layoutByHeader(head, hints) ?? layoutByFirstRow(head, hints);
  if (!layout) {
    const last = head.slice(0, 2).at(-1);
    throw new InputError(
      last ? `${name}: found no row of numbers; line ${last.number} is ${quote(last.text)}` : `${name}: is empty`,
      'write one row a line, with commas, semicolons, tabs or spaces between the numbers; other columns need a header',
    );
  }
  const stray = head.find((line) => line.number < layout.model.number && !isComment(line) && mayBeRow(line, layout));
  if (stray) {
    const cause = layout.names ? `is above the header on line ${layout.model.number}` : 'is not a whole row of numbers';
    throw new InputError(
      `${name}: line ${stray.number}: ${quote(stray.text)} ${cause}`,
      'correct the line, or start it with # if it is a title',
    );
  }
  return layout;
}
