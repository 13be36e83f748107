import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize, sep } from 'node:path';
import { quote } from '@subtexel/core/internal';
import {
  checkFileStart,
  DEFAULT_MAX_BYTES,
  detectFormat,
  FILE_START_BYTES,
  LAYOUTS,
  readTexture,
  type FileTexture,
  type FileWarning,
  type InputFormat,
  type ReadOptions,
} from '@subtexel/io';
import { InputError, onFile } from '../shell/errors.js';
import { choice, integer, text, type FlagValues } from '../shell/flags.js';
import type { Terminal } from '../shell/terminal.js';
import { withInputFile, type InputFile } from './input-file.js';

const MIB = 2 ** 20;
/** A smaller file is read about as quickly as its header is checked. */
const CHECKED_BYTES = 16 * MIB;

/** The flags of every command that reads a texture file. */
export const FILE_FLAGS = {
  shape: text('WxHxD', 'the size of a raw file, width first'),
  type: text('TYPE', 'the texels of a raw file: uchar4, float, uint16 and so on'),
  layout: choice(LAYOUTS, 'what the axes of a .npy, raw, NRRD or TIFF file mean', 'LAYOUT'),
  frame: integer('N', 'the frame of a TIFF, NRRD or NIfTI time series, from 0', 0),
  channel: integer('N', 'read only this channel of a TIFF, from 0', 0),
  orientation: choice(['upright', 'stored'], 'obey EXIF and the like, or not (default: only to write a picture)'),
  'max-mib': integer('N', `the most texel data that a file may hold (default ${DEFAULT_MAX_BYTES / MIB})`, 1, 4096),
};

/** The values of `FILE_FLAGS`. */
export type FileFlags = FlagValues<typeof FILE_FLAGS>;

/** A file's bytes, and their format if they or the name tell it. */
export interface FileBytes {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly format: InputFormat | undefined;
}

/** The flags of a command that writes a picture, which stands a photo upright unless they say otherwise. */
export function preferUpright<Flags extends FileFlags>(flags: Flags): Flags {
  return { ...flags, orientation: flags.orientation ?? 'upright' };
}

function optionsOf(path: string, flags: FileFlags): ReadOptions {
  const { shape, type, layout, frame, channel, orientation, 'max-mib': maxMib } = flags;
  return {
    name: path,
    shape,
    type,
    layout,
    frame,
    channel,
    upright: orientation === 'upright',
    maxBytes: maxMib && maxMib * MIB,
    optionNames: { maxBytes: '--max-mib', frame: '--frame', channel: '--channel', upright: '--orientation upright' },
  };
}

/** Reads an open file without decoding it. One whose header rules it out is refused before the rest is read. */
export async function readOpenFile(path: string, input: InputFile, flags: FileFlags): Promise<FileBytes> {
  const options = optionsOf(path, flags);
  if (input.size !== undefined && input.size > CHECKED_BYTES) {
    checkFileStart(await input.peek(FILE_START_BYTES), input.size, options);
  }
  const bytes = await input.readAll();
  return { path, bytes, format: detectFormat(bytes, options) };
}

/** Opens a file for `readOpenFile`. */
export function readFileBytes(path: string, flags: FileFlags): Promise<FileBytes> {
  return withInputFile(path, (input) => readOpenFile(path, input, flags));
}

/** Whether only the user can say what a file's bytes are. */
export function isHeaderless({ format }: FileBytes): boolean {
  return format === undefined || format === 'raw';
}

/** A header may name its data file, but must not be able to make the command copy just any file into its output. */
function readBeside(header: string, name: string): Uint8Array | undefined {
  if (isAbsolute(name) || normalize(name).split(sep)[0] === '..') {
    throw new InputError(
      `${header}: its data file ${quote(name)} lies outside its folder`,
      'put the data file beside the header, and name it without a folder',
    );
  }
  const path = join(dirname(header), name);
  return onFile('read', path, () =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined,
  );
}

/** Decodes a texture file of any format. */
export function decodeTexture(
  { path, bytes, format }: FileBytes,
  flags: FileFlags,
  terminal: Terminal,
  keepFloat64 = false,
): FileTexture {
  const resolve = (name: string) => readBeside(path, name);
  const onWarning = (warning: FileWarning) => {
    const isScaled = warning.id === 'sample-range' && format !== 'cube';
    terminal.warn(
      isScaled ? { ...warning, help: `${warning.help}; pictures of 8 or 16 bits are written so already` } : warning,
    );
  };
  return readTexture(bytes, { ...optionsOf(path, flags), keepFloat64, resolve, onWarning });
}
