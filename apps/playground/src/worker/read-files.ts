import { detectFormat, FileError, type FileTexture, type InputFormat, readTexture } from '@subtexel/io';
import { transfer } from 'comlink';
import type { RawLayout } from '../shared/messages.js';

/** The most bytes that a file, or its texels, may take. The page keeps two copies, and phones have little memory. */
const MAX_BYTES = 512 * 2 ** 20;

/** What became of the files that the user gave. */
export type Reading =
  | { kind: 'texture'; name: string; host: FileTexture; notes: string[]; greyAlpha: boolean }
  | { kind: 'raw'; name: string; bytes: number }
  | { kind: 'refused'; message: string; help?: string };

/** Whether two channels are grey and alpha. A TIFF may hold two measurements, so there some pixel must be opaque. */
function isGreyAlpha({ desc, levels: [texels] }: FileTexture, format: InputFormat | undefined): boolean {
  if (desc.y === 0 || desc.z !== 0) return false;
  if (format === 'tiff') return texels.some((value, index) => index % 2 === 1 && value === 2 ** desc.y - 1);
  return format === 'png' || format === 'pnm';
}

/** Reads the first of the files that has a header. The others are at hand in case it keeps its data in one of them. */
export async function readFiles(files: File[], raw?: RawLayout, frame = 0): Promise<Reading> {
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
  const needsLayout: Reading = { kind: 'raw', name, bytes: bytes.byteLength };
  if (formats[chosen] === 'raw' && !raw) return needsLayout;

  const notes: string[] = [];
  try {
    const host = readTexture(bytes, {
      name,
      ...raw,
      frame,
      upright: true,
      maxBytes: MAX_BYTES,
      resolve: (path) => loaded.find((file) => file.name === path.split(/[\\/]/).at(-1))?.bytes,
      onWarning: ({ message }) => notes.push(message),
    });
    const greyAlpha = isGreyAlpha(host, formats[chosen]);
    return transfer({ kind: 'texture', name, host, notes, greyAlpha }, [
      ...new Set(host.levels.map((level) => level.buffer)),
    ]);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // Raw texels go by many names, such as .vol and .dat. An .img file is the raw half of an Analyze pair.
    if (!raw && (error.id === 'unknown-format' || /\.img$/i.test(name))) return needsLayout;
    const help = error.id === 'missing-data-file' ? 'Drop the header and its data file together.' : error.help;
    return { kind: 'refused', message: error.message, help };
  }
}
