import type { Extent } from '@subtexel/core';
import { FileError, type FileWarning } from './errors.js';

/** How many bytes of texels a file may decode to, unless `maxBytes` says otherwise. */
export const DEFAULT_MAX_BYTES = 2 ** 30;

/** What the axes of an array may stand for. */
export const LAYOUTS = ['image', 'volume', 'layered', 'cubemap'] as const;

/** What the axes of an array stand for. */
export type Layout = (typeof LAYOUTS)[number];

/** A file's content. */
export type FileBytes = ArrayBufferView | ArrayBuffer;

/** Options of every reader and writer. */
export interface FileOptions {
  /** The file's name. It starts every message, and its extension tells formats that have no signature. */
  name?: string;
  /** Receives notices; `console.warn` by default. */
  onWarning?: (warning: FileWarning) => void;
}

/** Options of `readTexture`. */
export interface ReadOptions extends FileOptions {
  /** A raw file's size in texels, width first: `[64, 32]`, `{ width: 64, height: 32 }` or `'64x32'`. */
  shape?: readonly number[] | Partial<Extent> | string;
  /** A raw file's texel: a CUDA type such as `'uchar4'` or `'float'`, or a NumPy one such as `'uint16'`. */
  type?: string;
  /** What the axes of a .npy, NRRD or raw file, or the pages of a TIFF, stand for. */
  layout?: Layout;
  /** Returns the data file that a detached NRRD header names. The name comes from the file, so check it. */
  resolve?: (name: string) => FileBytes | undefined;
  /** The most bytes that the texels may decode to; 1 GiB by default. */
  maxBytes?: number;
  /** The frame of a TIFF, NRRD or NIfTI time series to read, counted from 0. */
  frame?: number;
  /** The one channel of a TIFF to read, counted from 0. By default all are read. */
  channel?: number;
  /** Turns and flips a picture as its EXIF orientation or the like says. By default rows stay in stored order. */
  upright?: boolean;
  /** Keeps the values of a float64 file in the result's `float64`, in place of the notice that its texels are narrowed. */
  keepFloat64?: boolean;
  /** What messages call options, in a program whose users know them by other names: `{ maxBytes: '--max-mib' }`. */
  optionNames?: Partial<Record<NamedOption, string>>;
}

/** The options that messages advise. */
type NamedOption = 'maxBytes' | 'frame' | 'channel' | 'upright';

/** What readers and writers get: the caller's options, with a way to give notices. */
export interface Context extends ReadOptions {
  warn(id: FileWarning['id'], message: string, help: string): void;
  /** An option as the caller's users know it. */
  optionName(option: NamedOption, usual?: string): string;
}

/** Runs a reader or writer, and puts the file's name before whatever it reports. */
export function withContext<Result>(options: ReadOptions, work: (context: Context) => Result): Result {
  const { name, onWarning = ({ message }) => console.warn(message) } = options;
  const named = (message: string) => (name ? `${name}: ${message}` : message);
  try {
    checkOptions(options);
    const given = new Set<string>();
    return work({
      ...options,
      warn(id, message, help) {
        // Each strip of a TIFF may have the same fault.
        if (!given.has(message)) onWarning({ id, message: named(message), help });
        given.add(message);
      },
      optionName: (option, usual = option) => options.optionNames?.[option] ?? usual,
    });
  } catch (error) {
    if (error instanceof FileError) throw new FileError(error.id, named(error.message), error.help);
    if (error instanceof RangeError && /allocation failed|typed array length/i.test(error.message)) {
      throw new FileError('too-large', named('there is not enough memory for its texels'));
    }
    throw error;
  }
}

function checkOptions(options: ReadOptions): void {
  const { layout, maxBytes, optionNames } = options;
  for (const option of ['frame', 'channel'] as const) {
    const index = options[option];
    if (index === undefined || (Number.isInteger(index) && index >= 0)) continue;
    const message = `${optionNames?.[option] ?? option} is ${index}, but must be a whole number from 0 up`;
    throw new FileError('bad-option', message);
  }
  if (layout !== undefined && !LAYOUTS.includes(layout)) {
    throw new FileError('bad-option', `there is no layout "${layout}"`, `use one of ${LAYOUTS.join(', ')}`);
  }
  if (maxBytes !== undefined && !(maxBytes > 0)) {
    throw new FileError('bad-option', `maxBytes is ${maxBytes}, but must be above 0`);
  }
}

/** Refuses `what`, which would take `bytes`, if that is over the limit. Call it before allocating. */
export function checkLimit(context: Context, bytes: number, what: string): void {
  const { maxBytes = DEFAULT_MAX_BYTES } = context;
  if (bytes <= maxBytes) return;
  throw new FileError(
    'too-large',
    `the file is too large: ${what} would take ${bytes} bytes, and the limit is ${maxBytes}`,
    `if the header is right, use a smaller file, or raise ${context.optionName('maxBytes', 'maxBytes in readTexture')}`,
  );
}
