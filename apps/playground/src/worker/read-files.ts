import type { HostTexture } from '@subtexel/core';
import { detectFormat, FileError, readTexture } from '@subtexel/io';
import { transfer } from 'comlink';
import type { RawLayout } from '../shared/messages.js';

/** The most bytes that a file, or its texels, may take. The page keeps two copies, and phones have little memory. */
const MAX_BYTES = 512 * 2 ** 20;

/** What became of the files that the user gave. */
export type Reading =
  | { kind: 'texture'; name: string; host: HostTexture; notes: string[] }
  | { kind: 'raw'; name: string; bytes: number }
  | { kind: 'refused'; message: string; help?: string };

/** Reads the first of the files that has a header. The others are at hand in case it keeps its data in one of them. */
export async function readFiles(files: File[], raw?: RawLayout): Promise<Reading> {
  const tooLarge = files.find((file) => file.size > MAX_BYTES);
  if (tooLarge) {
    const message = `${tooLarge.name}: the playground reads at most ${MAX_BYTES / 2 ** 20} MiB.`;
    return { kind: 'refused', message, help: 'The subtexel command reads larger files.' };
  }

  const loaded = await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() })));
  const formats = loaded.map(({ name, bytes }) => detectFormat(bytes, { name }));
  const chosen = Math.max(
    formats.findIndex((format) => format !== undefined && format !== 'raw'),
    0,
  );
  const { name, bytes } = loaded[chosen];
  if (formats[chosen] === 'raw' && !raw) return { kind: 'raw', name, bytes: bytes.byteLength };

  const notes: string[] = [];
  try {
    const host = readTexture(bytes, {
      name,
      ...raw,
      maxBytes: MAX_BYTES,
      resolve: (path) => loaded.find((file) => file.name === path.split(/[\\/]/).at(-1))?.bytes,
      onWarning: ({ message }) => notes.push(message),
    });
    return transfer({ kind: 'texture', name, host, notes }, [...new Set(host.levels.map((level) => level.buffer))]);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const help = error.id === 'missing-data-file' ? 'Drop the header and its data file together.' : error.help;
    return { kind: 'refused', message: error.message, help };
  }
}
