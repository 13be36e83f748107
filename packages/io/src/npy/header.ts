import { quote } from '@subtexel/core/internal';
import {
  bytesOf,
  latin1,
  latin1Bytes,
  littleEndianCopy,
  type OwnBytes,
  section,
  startsWith,
  viewOf,
} from '../bytes/bytes.js';
import { corrupt, FileError, noCudaFormat, unsupported } from '../errors.js';
import { type FileBytes, type FileOptions, withContext } from '../options.js';
import { numbersOf, scalarOf, SCALARS, type ScalarType, sizeOf } from '../texels/scalars.js';

/** The first bytes of every .npy file. */
export const NPY_SIGNATURE = '\x93NUMPY';

/** The longest .npy header that is read, so as much of a file's start as `readNpyHeader` can need. */
export const NPY_MAX_HEADER_BYTES = 2 ** 17;

/** What a .npy header says. */
export interface NpyHeader {
  /** Booleans count as `uint8`. */
  type: ScalarType;
  bytesPerValue: number;
  littleEndian: boolean;
  /** The first axis is the fastest, not the last. */
  fortranOrder: boolean;
  shape: number[];
  /** Where in the file the values start. */
  dataOffset: number;
}

const OTHER_KINDS: Partial<Record<string, string>> = {
  c: 'complex numbers',
  f: 'extended-precision floats',
  O: 'Python objects',
  S: 'strings',
  U: 'strings',
  M: 'dates',
  m: 'time spans',
};
const CONVERT = 'convert the array with astype(np.float32) before saving it';

function parseType(dictionary: string): Pick<NpyHeader, 'type' | 'littleEndian'> {
  if (/['"]descr['"]\s*:\s*[[(]/.test(dictionary)) throw noCudaFormat('an array of structured records', CONVERT);
  const descr = /['"]descr['"]\s*:\s*['"](([<>|=]?)([a-z?])(\d*)[^'"]*)['"]/i.exec(dictionary);
  if (!descr) throw corrupt('its header has no valid descr');
  const [, text, order, code, size] = descr;
  const type = code === '?' || code === 'b' ? 'uint8' : scalarOf(code, Number(size));
  if (!type) throw noCudaFormat(`${OTHER_KINDS[code] ?? 'values'} of type ${quote(text)}`, CONVERT);
  return { type, littleEndian: order !== '>' };
}

function parseShape(dictionary: string): number[] {
  const tuple = /['"]shape['"]\s*:\s*\(([^)]{0,2000})\)/.exec(dictionary)?.[1];
  // Python 2 wrote long integers with an L.
  const sizes = tuple?.split(',').map((size) => size.trim().replace(/L$/, ''));
  if (sizes?.at(-1) === '') sizes.pop();
  if (!sizes?.every((size) => /^\d+$/.test(size))) throw corrupt('its header has no valid shape');
  return sizes.map(Number);
}

/** `readNpyHeader`, for a reader that names the file itself. */
export function parseNpyHeader(bytes: Uint8Array): NpyHeader {
  if (!startsWith(bytes, NPY_SIGNATURE)) throw new FileError('unknown-format', 'it does not start as a .npy file does');
  const start = viewOf(section(bytes, 0, 12, 'the header'));
  const version = bytes[NPY_SIGNATURE.length];
  if (version < 1 || version > 3) throw unsupported(`.npy version ${version}`, 'save the array with numpy.save');
  const [offset, length] = version === 1 ? [10, start.getUint16(8, true)] : [12, start.getUint32(8, true)];
  if (offset + length > NPY_MAX_HEADER_BYTES) throw corrupt(`its header claims to be ${length} bytes long`);
  const dictionary = latin1(section(bytes, offset, length, 'the header'));
  const { type, littleEndian } = parseType(dictionary);
  const order = /['"]fortran_order['"]\s*:\s*(True|False)/.exec(dictionary)?.[1];
  if (!order) throw corrupt('its header has no valid fortran_order');
  const shape = parseShape(dictionary);
  const fortranOrder = order === 'True';
  return { type, bytesPerValue: sizeOf(type), littleEndian, fortranOrder, shape, dataOffset: offset + length };
}

/** Parses the header at the start of a .npy file, for programs that stream its values. */
export function readNpyHeader(start: FileBytes, options: FileOptions = {}): NpyHeader {
  return withContext(options, () => parseNpyHeader(bytesOf(start)));
}

/** The numbers in a piece of a .npy file's data, which must hold whole values. */
export function decodeNpyValues({ type, bytesPerValue, littleEndian }: NpyHeader, piece: FileBytes): Float64Array {
  const bytes = bytesOf(piece);
  if (bytes.length % bytesPerValue)
    throw new FileError('truncated', `${bytes.length} bytes are not whole ${type} values`);
  return numbersOf(littleEndianCopy(bytes, bytesPerValue, littleEndian), type);
}

/**
 * The header of a little-endian array in C order. It has 128 bytes for any array of up to 4 axes, so a program that
 * streams rows can write it again once it has counted them.
 */
export function writeNpyHeader(type: ScalarType, shape: readonly number[]): OwnBytes {
  const descr = `${sizeOf(type) === 1 ? '|' : '<'}${SCALARS[type].code}${sizeOf(type)}`;
  const tuple = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  const start = `${NPY_SIGNATURE}\x01\0\0\0{'descr': '${descr}', 'fortran_order': False, 'shape': (${tuple}), }`;
  const header = latin1Bytes(`${start.padEnd(64 * Math.ceil((start.length + 1) / 64) - 1)}\n`);
  viewOf(header).setUint16(8, header.length - 10, true);
  return header;
}
