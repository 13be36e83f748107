import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize, sep } from 'node:path';
import type { HostTexture } from '@subtexel/core';
import { quote } from '@subtexel/core/internal';
import { DEFAULT_MAX_BYTES, detectFormat, LAYOUTS, readTexture, type InputFormat } from '@subtexel/io';
import { InputError, onFile } from '../shell/errors.js';
import { choice, integer, text, type FlagValues } from '../shell/flags.js';
import type { Terminal } from '../shell/terminal.js';
import { readBytes } from './input-file.js';

const MIB = 2 ** 20;

/** The flags of every command that reads a texture file. */
export const FILE_FLAGS = {
  shape: text('WxHxD', 'the size of a raw file, width first'),
  type: text('TYPE', 'the texels of a raw file: uchar4, float, uint16 and so on'),
  layout: choice(LAYOUTS, 'what the axes of a .npy, raw, NRRD or TIFF file mean', 'LAYOUT'),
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

/** Reads a file without decoding it. */
export async function readFileBytes(path: string, { shape, type }: FileFlags): Promise<FileBytes> {
  const bytes = await readBytes(path);
  return { path, bytes, format: detectFormat(bytes, { name: path, shape, type }) };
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
export function decodeTexture({ path, bytes }: FileBytes, flags: FileFlags, terminal: Terminal): HostTexture {
  const { shape, type, layout, 'max-mib': maxMib } = flags;
  return readTexture(bytes, {
    name: path,
    shape,
    type,
    layout,
    maxBytes: maxMib && maxMib * MIB,
    resolve: (name) => readBeside(path, name),
    onWarning: terminal.warn,
  });
}
