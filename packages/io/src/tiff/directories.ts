import { section, viewOf } from '../bytes/bytes.js';
import { corrupt } from '../errors.js';

/** The tags that are read, by their names in the specification. */
const TAGS = {
  NewSubfileType: 254,
  ImageWidth: 256,
  ImageLength: 257,
  BitsPerSample: 258,
  Compression: 259,
  PhotometricInterpretation: 262,
  FillOrder: 266,
  ImageDescription: 270,
  StripOffsets: 273,
  Orientation: 274,
  SamplesPerPixel: 277,
  RowsPerStrip: 278,
  StripByteCounts: 279,
  XResolution: 282,
  YResolution: 283,
  PlanarConfiguration: 284,
  Predictor: 317,
  ColorMap: 320,
  TileWidth: 322,
  TileLength: 323,
  TileOffsets: 324,
  TileByteCounts: 325,
  InkSet: 332,
  ExtraSamples: 338,
  SampleFormat: 339,
  JPEGTables: 347,
  ImageDepth: 32997,
} as const;

/** The name of a tag that is read. */
export type Tag = keyof typeof TAGS;

/** Bytes of each integer field type, by its number. */
const INTEGER_BYTES: Partial<Record<number, number>> = {
  1: 1,
  3: 2,
  4: 4,
  6: 1,
  7: 1,
  8: 2,
  9: 4,
  13: 4,
  16: 8,
  17: 8,
  18: 8,
};
const [ASCII, RATIONAL] = [2, 5];
const BIG_TIFF = 43;
const MAX_PAGES = 2 ** 16;
const MAX_ENTRIES = 2 ** 10;

/** A tag's values, read from the file only when asked for. */
export interface Values {
  count: number;
  bytes: Uint8Array;
  at(index: number): number;
}

/** A TIFF or BigTIFF file's bytes, with its byte order. */
export class TiffFile {
  readonly bytes: Uint8Array;
  readonly littleEndian: boolean;
  /** Bytes of an offset or a count. */
  readonly wordBytes: number;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.littleEndian = bytes[0] === 0x49;
    this.wordBytes = this.unsigned(2, 2) === BIG_TIFF ? 8 : 4;
  }

  /** The integer of `size` bytes at an offset. */
  unsigned(offset: number, size: number): number {
    const view = viewOf(section(this.bytes, offset, size, `the directory field at byte ${offset}`));
    if (size === 8) return Number(view.getBigUint64(0, this.littleEndian));
    if (size === 4) return view.getUint32(0, this.littleEndian);
    return size === 2 ? view.getUint16(0, this.littleEndian) : view.getUint8(0);
  }

  /** The file's chain of directories, one for each image. */
  *directories(): Generator<Directory> {
    const { wordBytes } = this;
    const countBytes = wordBytes === 8 ? 8 : 2;
    const entryBytes = 4 + 2 * wordBytes;
    const found = new Set<number>();
    for (let offset = this.unsigned(wordBytes, wordBytes); offset;) {
      if (found.has(offset)) throw corrupt('its directories form a loop');
      if (found.size === MAX_PAGES) throw corrupt(`it has more than ${MAX_PAGES} directories`);
      const count = this.unsigned(offset, countBytes);
      if (count > MAX_ENTRIES) throw corrupt(`a directory claims ${count} tags`);
      const entries = Array.from({ length: count }, (_, index) => offset + countBytes + index * entryBytes);
      found.add(offset);
      yield new Directory(this, entries);
      offset = this.unsigned(offset + countBytes + count * entryBytes, wordBytes);
    }
  }
}

const TAG_NAMES = new Map<number, Tag>((Object.keys(TAGS) as Tag[]).map((name) => [TAGS[name], name]));

/** One image's tags. */
export class Directory {
  readonly file: TiffFile;
  readonly #entries = new Map<Tag, number>();

  /** `entries` are the offsets of the directory's entries. */
  constructor(file: TiffFile, entries: number[]) {
    this.file = file;
    for (const entry of entries) {
      const tag = TAG_NAMES.get(file.unsigned(entry, 2));
      if (tag) this.#entries.set(tag, entry);
    }
  }

  /** Whether the image has the tag. */
  has(tag: Tag): boolean {
    return this.#entries.has(tag);
  }

  /** The values of a tag that the image must have. */
  values(tag: Tag): Values {
    const { file } = this;
    const field = this.#field(tag);
    if (!field) throw corrupt(`an image has no ${tag} tag`);
    const { type, count, startOf } = field;
    const size = INTEGER_BYTES[type];
    if (!size || !count) throw corrupt(`its ${tag} tag holds no integers`);
    const start = startOf(size);
    const bytes = section(file.bytes, start, size * count, `the ${tag} tag`);
    return { count, bytes, at: (index) => file.unsigned(start + index * size, size) };
  }

  /** A tag's text, which is empty if there is none. */
  text(tag: Tag): string {
    const field = this.#field(tag);
    if (field?.type !== ASCII) return '';
    const start = field.startOf(1);
    return new TextDecoder().decode(this.file.bytes.slice(start, start + field.count));
  }

  /** A tag's fraction, or NaN if there is none. */
  ratio(tag: Tag): number {
    const field = this.#field(tag);
    if (field?.type !== RATIONAL) return NaN;
    const start = field.startOf(8);
    return this.file.unsigned(start, 4) / this.file.unsigned(start + 4, 4);
  }

  /** Values that fit a word stand in the entry itself, so where they start depends on the size of one. */
  #field(tag: Tag): { type: number; count: number; startOf(size: number): number } | undefined {
    const { file } = this;
    const entry = this.#entries.get(tag);
    if (entry === undefined) return undefined;
    const count = file.unsigned(entry + 4, file.wordBytes);
    const word = entry + 4 + file.wordBytes;
    const startOf = (size: number) => (size * count <= file.wordBytes ? word : file.unsigned(word, file.wordBytes));
    return { type: file.unsigned(entry + 2, 2), count, startOf };
  }

  /** A tag's first value. Without a `fallback`, the image must have the tag. */
  value(tag: Tag, fallback?: number): number {
    return fallback === undefined || this.has(tag) ? this.values(tag).at(0) : fallback;
  }
}
