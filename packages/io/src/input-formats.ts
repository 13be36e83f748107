import { latin1, startsWith } from './bytes/bytes.js';
import { readDds } from './containers/dds.js';
import { KTX2_SIGNATURE, readKtx2 } from './containers/ktx2.js';
import { looksLikeCube, readCube } from './cube/read.js';
import { readJpeg } from './jpeg/read.js';
import { readPfm } from './netpbm/pfm.js';
import { readPnm } from './netpbm/pnm.js';
import { looksLikeNifti } from './nifti/header.js';
import { readNifti } from './nifti/read.js';
import { NPY_SIGNATURE } from './npy/header.js';
import { readNpy } from './npy/npy.js';
import { readNrrd } from './nrrd/read.js';
import type { Context } from './options.js';
import { PNG_SIGNATURE } from './png/chunks.js';
import { readPng } from './png/read.js';
import { readRadiance } from './radiance.js';
import { readRaw } from './raw.js';
import { readTiff } from './tiff/read.js';
import type { FileTexture } from './texels/raster.js';

/** A row of the table of formats. */
export interface InputFormatInfo {
  title: string;
  extensions: readonly string[];
  /** Whether the bytes say that they have this format. */
  matches(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array, context: Context): FileTexture;
  /** The options with which its reader picks a part of the file. */
  picks?: readonly ('frame' | 'channel')[];
}

/** A test for files that start with one of the signatures. */
export function signed(...signatures: (string | RegExp)[]): (bytes: Uint8Array) => boolean {
  return (bytes) =>
    signatures.some((signature) =>
      typeof signature === 'string' ? startsWith(bytes, signature) : signature.test(latin1(bytes.subarray(0, 16))),
    );
}

/** Every format that is read. Those that are told by less than a signature come last. */
export const INPUT_FORMATS = {
  png: { title: 'PNG', extensions: ['.png'], matches: signed(PNG_SIGNATURE), read: readPng },
  pnm: {
    title: 'Netpbm',
    extensions: ['.pgm', '.ppm', '.pbm', '.pnm', '.pam'],
    matches: signed(/^P[1-7][\t-\r #]/),
    read: readPnm,
  },
  pfm: { title: 'PFM', extensions: ['.pfm'], matches: signed(/^P(f|F4?)[\t-\r ]/), read: readPfm },
  hdr: { title: 'Radiance HDR', extensions: ['.hdr', '.pic', '.rgbe'], matches: signed(/^#\?\w/), read: readRadiance },
  npy: { title: 'NumPy array', extensions: ['.npy'], matches: signed(NPY_SIGNATURE), read: readNpy },
  jpeg: { title: 'JPEG', extensions: ['.jpg', '.jpeg'], matches: signed('\xff\xd8\xff'), read: readJpeg },
  tiff: {
    title: 'TIFF',
    extensions: ['.tif', '.tiff'],
    matches: signed('II*\0', 'MM\0*', 'II+\0', 'MM\0+'),
    read: readTiff,
    picks: ['frame', 'channel'],
  },
  nrrd: { title: 'NRRD', extensions: ['.nrrd', '.nhdr'], matches: signed('NRRD00'), read: readNrrd, picks: ['frame'] },
  ktx2: { title: 'KTX2', extensions: ['.ktx2'], matches: signed(KTX2_SIGNATURE), read: readKtx2 },
  dds: { title: 'DDS', extensions: ['.dds'], matches: signed('DDS '), read: readDds },
  nifti: {
    title: 'NIfTI',
    extensions: ['.nii', '.nii.gz'],
    matches: looksLikeNifti,
    read: readNifti,
    picks: ['frame'],
  },
  cube: { title: 'Cube LUT', extensions: ['.cube'], matches: looksLikeCube, read: readCube },
  raw: { title: 'raw', extensions: ['.raw', '.bin'], matches: signed(), read: readRaw },
} as const satisfies Record<string, InputFormatInfo>;

/** A format that `readTexture` reads. */
export type InputFormat = keyof typeof INPUT_FORMATS;

/** The extensions of the files that `readTexture` reads, each with its dot. */
export const INPUT_EXTENSIONS: readonly string[] = Object.values(INPUT_FORMATS).flatMap(({ extensions }) => extensions);

/** A format's name as people write it, such as `Radiance HDR`. */
export function formatTitle(format: InputFormat): string {
  return INPUT_FORMATS[format].title;
}
