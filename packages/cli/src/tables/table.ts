/** A column to read: where it is, and what messages call it. */
export interface WantedColumn {
  readonly index: number;
  readonly name: string;
  /** It holds indices, so a fraction in it is a mistake. */
  readonly integer: boolean;
}

/** What the caller knows of a table, which helps to tell its header from a title and its commas apart. */
export interface TableHints {
  /** The column that each field of a line would name if the line were the header. */
  readonly columnNames: (fields: readonly string[]) => (string | undefined)[];
  /** The columns of a table without a header, if that is known. */
  readonly positional?: readonly string[];
}

/** A table of numbers in a file, read a run of rows at a time. */
export interface Table {
  /** The file's name, and for text the line that gave the columns. */
  readonly where: string;
  /** What `columnNames` made of the header, if there is one. */
  readonly names?: readonly (string | undefined)[];
  /** The position of each column in a row. */
  readonly columns: readonly number[];
  /** How the rows are arranged, if the file says so: `[h, w]` for an h × w × 2 array. */
  readonly shape?: readonly number[];
  /** The next rows, one array for each wanted column; they are empty at the end. Every call wants the same columns. */
  read(wanted: readonly WantedColumn[], maxRows: number): Promise<Float64Array[]>;
  /** The share of the file read so far; unknown for a pipe. */
  progress(): number | undefined;
}

/** Whether a value can stand in a column of indices: an int32, or a uint32 with the same bits. */
export function isIndex(value: number): boolean {
  return Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 32;
}
