import { decodeNpyValues, readNpyHeader, type NpyHeader } from '@subtexel/io';
import type { InputFile } from '../files/input-file.js';
import { countOf } from '../numbers.js';
import { InputError } from '../shell/errors.js';
import { isIndex, type Table, type TableHints, type WantedColumn } from './table.js';

const MAX_COLUMNS = 64;

/** A .npy array whose last axis holds the columns. */
export class NpyTable implements Table {
  readonly where: string;
  readonly columns: readonly number[];
  readonly shape: readonly number[];
  private readonly header: NpyHeader;
  private readonly rows: number;
  private done = 0;

  constructor(
    private readonly file: InputFile,
    start: Uint8Array,
    { positional = [] }: TableHints,
  ) {
    this.header = readNpyHeader(start, { name: file.name });
    const { shape, bytesPerValue, dataOffset, fortranOrder } = this.header;
    this.where = `${file.name}: shape (${shape.join(', ')})`;

    // One coordinate needs no axis of its own, and nor does one row.
    const bare = shape.length === 0 || (shape.length === 1 && shape[0] !== positional.length);
    const width = bare ? 1 : shape[shape.length - 1];
    if (width > MAX_COLUMNS) {
      throw new InputError(
        `${this.where}: the last axis is too long to hold the columns ${positional.join(', ')}`,
        'stack the columns along the last axis: np.stack([x, y], axis=-1)',
      );
    }
    this.columns = Array.from({ length: width }, (_, i) => i);
    this.shape = bare ? shape : shape.slice(0, -1);
    this.rows = countOf(this.shape);

    if (file.size !== undefined && file.size < dataOffset + countOf(shape) * bytesPerValue) throw this.cutShort();
    if (fortranOrder && file.size === undefined) {
      throw new InputError(`${file.name}: an array in Fortran order cannot be read from a pipe`, 'save it to a file');
    }
  }

  async read(wanted: readonly WantedColumn[], maxRows: number): Promise<Float64Array[]> {
    const count = Math.min(maxRows, this.rows - this.done);
    const values = await (this.header.fortranOrder
      ? Promise.all(wanted.map(({ index }) => this.readFortran(index, count)))
      : this.readRows(wanted, count));
    wanted.forEach(({ name, integer }, i) => {
      const bad = integer ? values[i].findIndex((value) => !isIndex(value)) : -1;
      if (bad < 0) return;
      throw new InputError(
        `${this.file.name}: row ${this.done + bad}: ${name} is ${values[i][bad]}, which is not a 32-bit integer`,
      );
    });
    this.done += count;
    return values;
  }

  progress(): number {
    return this.done / Math.max(1, this.rows);
  }

  private async readRows(wanted: readonly WantedColumn[], count: number): Promise<Float64Array[]> {
    if (this.file.consumed === 0) await this.file.read(this.header.dataOffset);
    const width = this.columns.length;
    const length = count * width * this.header.bytesPerValue;
    const bytes = await this.file.read(length);
    if (bytes.length < length) throw this.cutShort();
    const cells = decodeNpyValues(this.header, bytes);
    return wanted.map(({ index }) => {
      const column = new Float64Array(count);
      for (let row = 0; row < count; row++) column[row] = cells[row * width + index];
      return column;
    });
  }

  /**
   * In Fortran order the first axis is the fastest. The wanted rows share a few values of the first index, so they lie
   * in one short run for each combination of the other indices.
   */
  private async readFortran(index: number, count: number): Promise<Float64Array> {
    const { bytesPerValue, dataOffset } = this.header;
    const [firstSize = 1, ...otherSizes] = this.shape;
    const runs = countOf(otherSizes);
    const column = new Float64Array(count);
    for (let start = 0; start < Math.min(runs, count); start++) {
      const row = this.done + start;
      const position = index * this.rows + fortranIndex(row % runs, otherSizes) * firstSize + Math.floor(row / runs);
      const length = Math.ceil((count - start) / runs) * bytesPerValue;
      const run = decodeNpyValues(this.header, await this.file.readAt(dataOffset + position * bytesPerValue, length));
      run.forEach((value, i) => (column[start + i * runs] = value));
    }
    return column;
  }

  private cutShort(): InputError {
    return new InputError(`${this.where}: the file is cut short`, 'save or copy it again');
  }
}

/** Where the element that C order puts at `index` lies in Fortran order. */
function fortranIndex(index: number, sizes: readonly number[]): number {
  let position = 0;
  for (let axis = sizes.length - 1, rest = index; axis >= 0; rest = Math.floor(rest / sizes[axis--])) {
    position = position * sizes[axis] + (rest % sizes[axis]);
  }
  return position;
}
