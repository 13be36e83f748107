import { quote } from '@subtexel/core/internal';
import { FileError } from '../errors.js';
import { parseNumbers } from './text.js';

/** A value for each of red, green and blue. */
export type Rgb = [red: number, green: number, blue: number];

/** The inputs that a table's first and last entries stand for. */
export interface LutDomain {
  min: Rgb;
  max: Rgb;
}

/** One table that a header declares. */
export interface TableShape {
  size: number;
  axes: 1 | 3;
  domain: LutDomain;
}

/** The keywords that shape a table, with how many numbers follow each. */
const KEYWORDS = {
  LUT_1D_SIZE: 1,
  LUT_3D_SIZE: 1,
  LUT_1D_INPUT_RANGE: 2,
  LUT_3D_INPUT_RANGE: 2,
  DOMAIN_MIN: 3,
  DOMAIN_MAX: 3,
} as const;

type Keyword = keyof typeof KEYWORDS;

const MAX_SIZES = { 1: 65536, 3: 256 } as const;

/** A fault on one line of a .cube file. */
export function badLine(line: number, cause: string, help?: string): FileError {
  return new FileError('corrupt', `line ${line}: ${cause}`, help);
}

/** Gathers the keywords of a .cube file, in Adobe's dialect and Resolve's. */
export class CubeHeader {
  readonly #fields = new Map<Keyword, { values: number[]; line: number }>();

  /** Resolve's marks for a table whose input or output has video levels. */
  readonly videoRange = { input: false, output: false };

  /** Takes a keyword, in capitals, and the rest of its line. Returns false if it is not one that shapes a table. */
  add(word: string, rest: string, line: number): boolean {
    if (word === 'LUT_IN_VIDEO_RANGE') return (this.videoRange.input = true);
    if (word === 'LUT_OUT_VIDEO_RANGE') return (this.videoRange.output = true);
    if (!Object.hasOwn(KEYWORDS, word)) return false;
    const keyword = word as Keyword;
    const values = parseNumbers(rest, KEYWORDS[keyword]);
    if (!values?.every(Number.isFinite)) {
      const needed = ['one number', 'two numbers', 'three numbers'][KEYWORDS[keyword] - 1];
      throw badLine(line, `${keyword} needs ${needed}, but has ${quote(rest.trim())}`);
    }
    const earlier = this.#fields.get(keyword);
    if (earlier && String(earlier.values) !== String(values)) {
      throw badLine(line, `${keyword} differs from the one on line ${earlier.line}`, 'remove one of the two');
    }
    this.#fields.set(keyword, { values, line });
    return true;
  }

  /** The tables declared, in the order that their rows come and that they apply. */
  tables(): TableShape[] {
    const tables: TableShape[] = [];
    for (const axes of [1, 3] as const) {
      const field = this.#fields.get(`LUT_${axes}D_SIZE`);
      if (!field) continue;
      const [size] = field.values;
      if (!Number.isInteger(size) || size < 2 || size > MAX_SIZES[axes]) {
        throw badLine(
          field.line,
          `LUT_${axes}D_SIZE is ${size}, but must be a whole number from 2 to ${MAX_SIZES[axes]}`,
        );
      }
      tables.push({ size, axes, domain: this.#domain(axes, tables.length === 0) });
    }
    return tables;
  }

  /** DOMAIN_MIN and DOMAIN_MAX describe the file's input, so only the first table's. */
  #domain(axes: 1 | 3, first: boolean): LutDomain {
    const range = this.#fields.get(`LUT_${axes}D_INPUT_RANGE`);
    let line = range?.line ?? 0;
    const [min, max] = (['DOMAIN_MIN', 'DOMAIN_MAX'] as const).map((keyword, end): Rgb => {
      const fallback = range?.values[end] ?? end;
      const field = first ? this.#fields.get(keyword) : undefined;
      if (!field) return [fallback, fallback, fallback];
      if (range && field.values.some((value) => value !== fallback)) {
        throw badLine(
          field.line,
          `${keyword} differs from the input range on line ${range.line}`,
          'remove one of the two',
        );
      }
      line = field.line;
      return field.values as Rgb;
    });
    if (min.some((low, channel) => low >= max[channel])) {
      throw badLine(line, `the domain runs from ${min.join(' ')} to ${max.join(' ')}, but must rise in every channel`);
    }
    return { min, max };
  }
}
