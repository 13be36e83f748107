// Small files of each format, put together by the letter of its specification.
import { deflateSync } from 'node:zlib';
import crc32 from 'crc-32';
import { join, words } from './helpers.js';

const bigEndian = (...values) => Buffer.from(words(...values).buffer).swap32();

function chunk(type, content) {
  const body = join(type, content);
  return join(bigEndian(body.length - 4), body, bigEndian(crc32.buf(body)));
}

/** `rows` are the scanlines, each with its filter byte first. */
export function png({ width, height, depth = 8, colour = 0, interlace = 0, chunks = {}, rows, data, pieces = 1 }) {
  data ??= deflateSync(join(...rows));
  const step = Math.ceil(data.length / pieces);
  return join(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', join(bigEndian(width, height), [depth, colour, 0, 0, interlace])),
    ...Object.entries(chunks).map(([type, content]) => chunk(type, content)),
    ...Array.from({ length: pieces }, (_, index) => chunk('IDAT', data.subarray(index * step, (index + 1) * step))),
    chunk('IEND', []),
  );
}

export function npy(descr, shape, data, { fortran = 'False', version = 1 } = {}) {
  const header = `{'descr': ${descr.startsWith('[') ? descr : `'${descr}'`}, 'fortran_order': ${fortran}, 'shape': (${shape}), }\n`;
  const length = version === 1 ? Uint16Array.of(header.length) : words(header.length);
  return join('\x93NUMPY', [version, 0], length, header, data);
}

export function nrrd(fields, data = '') {
  const all = { type: 'uchar', dimension: fields.sizes.split(' ').length, encoding: 'raw', ...fields };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`);
  return join('NRRD0005\n# a comment\nmade by:=a: test\n', ...lines, '\n', data);
}

/** `levels` are as stored; under a `scheme`, `sizes` are their lengths once decompressed. */
export function ktx2({
  format,
  size: [width, height = 0, depth = 0],
  layers = 0,
  faces = 1,
  scheme = 0,
  levels,
  sizes,
  model = 1,
}) {
  const stored = levels.map((level) => join(level));
  const descriptor = words(28, 0, (24 << 16) | 2, model, 0, 0, 0);
  const descriptorOffset = 80 + 24 * levels.length;
  let offset = descriptorOffset + descriptor.byteLength + join(...stored).length;
  const index = stored.map(({ length }, level) => words((offset -= length), 0, length, 0, sizes?.[level] ?? length, 0));
  const header = words(
    format,
    1,
    width,
    height,
    depth,
    layers,
    faces,
    levels.length,
    scheme,
    descriptorOffset,
    28,
    0,
    0,
    0,
    0,
    0,
    0,
  );
  return join('\xabKTX 20\xbb\r\n\x1a\n', header, ...index, descriptor, ...stored.toReversed());
}

/** `format` is a FourCC, a D3DFORMAT number, or `[flags, bits, ...masks]`; `dx10` is the words of the second header. */
export function dds({ format = 'DX10', size: [width, height, depth = 0], levels = 0, caps = 0, dx10, data }) {
  const pixelFormat = Array.isArray(format)
    ? words(32, format[0], 0, ...format.slice(1))
    : join(words(32, 4), typeof format === 'string' ? format : words(format), new Uint32Array(5));
  const header = [words(124, 0x1007, height, width, 0, depth, levels), new Uint32Array(11), pixelFormat];
  return join('DDS ', ...header, words(0x1000, caps, 0, 0, 0), dx10 ? words(...dx10, 0) : '', data);
}

/** Each page is one strip, `data`, and tags by number that have one value each: a text, a number or a fraction. */
export function tiff(...pages) {
  let file = join('II*\0');
  for (const { data, ...tags } of pages) {
    const strip = join(data);
    const entries = Object.entries({ 258: 8, 262: 1, 273: file.length + 4, 279: strip.length, ...tags });
    let long = join();
    const directory = entries.map(([tag, value]) => {
      if (typeof value === 'number') return join(Uint16Array.of(tag, 4), words(1, value));
      const offset = file.length + 4 + strip.length + long.length;
      const text = typeof value === 'string' && Buffer.from(`${value}\0`);
      long = join(long, text || words(...value));
      return join(Uint16Array.of(tag, text ? 2 : 5), words(text ? text.length : 1, offset));
    });
    const next = words(file.length + 4 + strip.length + long.length);
    file = join(file, next, strip, long, Uint16Array.of(entries.length), ...directory);
  }
  return join(file, words(0));
}

export const hdr = (resolution, data) => join(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n${resolution}\n`, data);

/** A NIfTI-1 file. `dims` has no count in front. */
export function nifti({ dims, datatype = 2, spacing = [1, 1, 1], slope = 0, intercept = 0, bigEndian: big, data }) {
  const header = new DataView(new ArrayBuffer(352));
  header.setInt32(0, 348, !big);
  [dims.length, ...dims].forEach((size, index) => header.setInt16(40 + 2 * index, size, !big));
  header.setInt16(70, datatype, !big);
  [1, ...spacing, 0, 0, 0, 0, 352, slope, intercept].forEach((value, index) =>
    header.setFloat32(76 + 4 * index, value, !big),
  );
  header.setUint8(123, 2);
  Buffer.from(header.buffer).write('n+1', 344);
  return join(header, data);
}
