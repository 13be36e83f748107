import { NIFTI1, NIFTI2 } from 'nifti-reader-js';
import { latin1, section } from '../bytes/bytes.js';
import { Inflater, isGzip } from '../bytes/inflate.js';
import { corrupt, decodeWith, FileError, noCudaFormat } from '../errors.js';
import type { FileTexture, RasterShape } from '../texels/raster.js';
import { rescaleOf, spacingOf } from '../texels/series.js';

/** What a NIfTI header says. */
export interface NiftiHeader extends Pick<FileTexture, 'spacing' | 'rescale'>, Pick<RasterShape, 'type' | 'channels'> {
  /** The sizes along x, y and z, as far as the file has them. */
  sizes: number[];
  frames: number;
  /** Components of a vector at each voxel. Each is a whole series of its own in the file. */
  components: number;
  littleEndian: boolean;
  dataOffset: number;
}

const VERSIONS = [
  { Header: NIFTI1, length: 348, magicAt: 344, magic: 'n+1\0' },
  { Header: NIFTI2, length: 540, magicAt: 4, magic: 'n+2\0' },
];
/** The four bytes after a header tell whether extensions follow. */
const EXTENSION_FLAG_BYTES = 4;

/** By the value of `datatype`. */
const TYPES: Partial<Record<number, [type: RasterShape['type'], channels?: number]>> = {
  2: ['uint8'],
  4: ['int16'],
  8: ['int32'],
  16: ['float32'],
  64: ['float64'],
  128: ['uint8', 3],
  256: ['int8'],
  512: ['uint16'],
  768: ['uint32'],
  1024: ['int64'],
  1280: ['uint64'],
  2304: ['uint8', 4],
};
/** By the low three bits of `xyzt_units`. */
const UNITS = [undefined, 'm', 'mm', 'µm'];

/** Enough of a file's start to hold any header, inflated if the file is gzipped. */
function startOf(bytes: Uint8Array): Uint8Array {
  const start = new Uint8Array(VERSIONS[1].length);
  if (!isGzip(bytes)) return bytes.subarray(0, start.length);
  return start.subarray(0, new Inflater([bytes], 'the gzip data').readSome(start));
}

const versionOf = (start: Uint8Array) =>
  VERSIONS.find(({ magicAt, magic }) => latin1(start.subarray(magicAt, magicAt + magic.length)) === magic);

/** Whether the bytes are a .nii or .nii.gz file. */
export function looksLikeNifti(bytes: Uint8Array): boolean {
  try {
    return versionOf(startOf(bytes)) !== undefined;
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

/** A float32 field as the short decimal that was typed in, so 0.7 and not 0.699999988. */
function tidy(value: number): number {
  const short = Number(value.toPrecision(7));
  return Math.fround(short) === value ? short : value;
}

/** Parses and checks the header of a NIfTI-1 or NIfTI-2 file. */
export function parseNiftiHeader(bytes: Uint8Array): NiftiHeader {
  const start = startOf(bytes);
  const { Header, length } = versionOf(start) ?? VERSIONS[0];
  // The copy's extension flag stays 0, so that the library reads nothing past the header.
  const copy = new Uint8Array(length + EXTENSION_FLAG_BYTES);
  copy.set(section(start, 0, length, 'the header'));
  const header = new Header();
  decodeWith('its header', () => header.readHeader(copy.buffer));

  const [axes, ...dims] = header.dims;
  const used = dims.slice(0, axes);
  if (!(axes >= 1 && axes <= 7) || !used.every((size) => Number.isSafeInteger(size) && size > 0)) {
    throw corrupt(`its dim field is ${header.dims.join(' ')}`);
  }
  const [frames = 1, components = 1, ...rest] = used.slice(3);
  if (rest.some((size) => size > 1)) throw noCudaFormat(`${axes} axes`, 'save at most a series of vector volumes');
  const [type, channels = 1] = TYPES[header.datatypeCode] ?? [];
  if (!type) {
    const what = `NIfTI datatype ${header.datatypeCode} (bits, complex numbers or 128-bit floats)`;
    throw noCudaFormat(what, 'save the data as integers or float32');
  }
  const offset = header.vox_offset;
  if (!Number.isSafeInteger(offset) || offset < 0) throw corrupt('its vox_offset is no place in a file');
  const sizes = used.slice(0, 3);
  const lengths = sizes.map((_, axis) => tidy(Math.abs(header.pixDims[axis + 1])));
  return {
    type,
    channels,
    sizes,
    frames,
    components,
    littleEndian: header.littleEndian,
    // Some writers leave the offset 0, which the standard says means straight after the header.
    dataOffset: Math.max(offset, copy.length),
    ...spacingOf(lengths, UNITS[header.xyzt_units & 7]),
    ...(channels === 1 && rescaleOf(tidy(header.scl_slope), tidy(header.scl_inter || 0))),
  };
}
