import { textDecoderFor } from '@subtexel/io/internal';
import type { InputFile } from '../files/input-file.js';
import { InputError } from '../shell/errors.js';
import { hasCells, isEmptyRow } from './fields.js';

/** A line that is not blank, and its number in the file. */
export interface Line {
  readonly text: string;
  readonly number: number;
  /** It holds only empty cells. */
  readonly empty: boolean;
}

/** So many lines can be looked at before they are taken: for a title and a header, or for the end of a quoted field. */
export const LOOKAHEAD = 200;

const MAX_LINE_LENGTH = 1 << 20;
// Small pieces keep the strings that are cut from them short-lived.
const PIECE_BYTES = 1 << 16;

/** The lines of a text file, whatever its encoding and line ends, without holding the file in memory. */
export class Lines {
  private buffered: Line[] = [];
  private taken = 0;
  private count = 0;
  private unfinished = '';
  private ended = false;
  private decoder?: ReturnType<typeof textDecoderFor>;

  constructor(private readonly file: InputFile) {}

  /** Whether `refill` is due. Waiting only then, rather than for each line, is several times faster. */
  get low(): boolean {
    return !this.ended && this.buffered.length - this.taken < LOOKAHEAD;
  }

  /** Whether every line has been taken. */
  get exhausted(): boolean {
    return this.ended && this.taken === this.buffered.length;
  }

  /** The next lines, which stay to be taken. */
  get ahead(): Line[] {
    return this.buffered.slice(this.taken, this.taken + LOOKAHEAD);
  }

  /** The next line, unless the file has ended or a refill is overdue. */
  take(): Line | undefined {
    return this.taken < this.buffered.length ? this.buffered[this.taken++] : undefined;
  }

  async refill(): Promise<void> {
    this.buffered = this.buffered.slice(this.taken);
    this.taken = 0;
    while (this.low) this.add(await this.file.read(PIECE_BYTES));
  }

  private add(piece: Uint8Array): void {
    const { name } = this.file;
    this.ended = piece.length === 0;
    this.decoder ??= textDecoderFor(piece);
    const text = this.unfinished + this.decoder.decode(piece, { stream: !this.ended });
    if (text.includes('\0'))
      throw new InputError(`${name}: holds binary data, not a table`, 'save the table as CSV or as .npy');

    // A CR at the end of a piece may be the first half of a CRLF.
    const lines = text.includes('\r') ? text.split(this.ended ? /\r\n?|\n/ : /\r?\n|\r(?!$)/) : text.split('\n');
    this.unfinished = this.ended ? '' : lines.pop()!;
    for (const line of lines) {
      this.count++;
      const empty = isEmptyRow(line);
      if (!empty || hasCells(line)) this.buffered.push({ text: line, number: this.count, empty });
    }
    if (this.unfinished.length > MAX_LINE_LENGTH) {
      throw new InputError(
        `${name}: line ${this.count + 1}: is over ${MAX_LINE_LENGTH} characters long`,
        'put each row on its own line',
      );
    }
  }
}
