import { latin1 } from './bytes/bytes.js';
import { type FileError, noCudaFormat, unsupported } from './errors.js';
import { signed } from './input-formats.js';

interface ForeignFormat {
  title: string;
  help: string;
  matches?(bytes: Uint8Array): boolean;
  /** For a format whose files need not have a signature. */
  extension?: RegExp;
}

const AS_PNG = 'save it as PNG';
const AS_VOLUME = 'convert it to one NIfTI (.nii) or NRRD file, for example with 3D Slicer';
const UNPACK = 'unpack it, and read one of its files';

const at = (offset: number, text: string) => (bytes: Uint8Array) =>
  latin1(bytes.subarray(offset, offset + text.length)) === text;

/** Formats that people may well try, each with what to do. */
const FOREIGN_FORMATS: ForeignFormat[] = [
  { title: 'KTX 1', matches: signed('\xabKTX 11'), help: 'convert it to KTX2 with ktx2ktx2' },
  { title: 'OpenEXR', matches: signed('v/1\x01'), help: 'save it as PFM, float TIFF or .npy' },
  { title: 'GIF', matches: signed('GIF8'), help: AS_PNG },
  { title: 'BMP', matches: signed(/^BM.{4}\0{4}/s), extension: /\.bmp$/, help: AS_PNG },
  { title: 'WebP', matches: signed(/^RIFF.{4}WEBP/s), help: AS_PNG },
  {
    title: 'video',
    matches: signed(/^.{4}ftyp(isom|mp4|qt)/s, /^RIFF.{4}AVI/s, '\x1aE\xdf\xa3'),
    help: 'save a frame as PNG',
  },
  { title: 'AVIF or HEIF', matches: signed(/^.{4}ftyp/s), help: AS_PNG },
  { title: 'JPEG 2000', matches: signed('\0\0\0\fjP  ', '\xffO\xffQ'), help: AS_PNG },
  { title: 'JPEG XL', matches: signed('\0\0\0\fJXL ', '\xff\n'), help: AS_PNG },
  { title: 'Photoshop (PSD)', matches: signed('8BPS'), help: AS_PNG },
  { title: 'QOI', matches: signed('qoif'), help: AS_PNG },
  { title: 'SVG', matches: signed('<svg'), extension: /\.svg$/, help: AS_PNG },
  { title: 'PDF', matches: signed('%PDF'), help: 'save a page as PNG' },
  { title: 'a Windows icon', extension: /\.ico$/, help: AS_PNG },
  { title: 'PCX', extension: /\.pcx$/, help: AS_PNG },
  { title: 'PVR', matches: signed('PVR\x03'), help: 'convert it to KTX2 or DDS' },
  {
    title: 'TGA',
    matches: (bytes) => at(0, 'TRUEVISION-XFILE')(bytes.subarray(-18)),
    extension: /\.(tga|targa)$/,
    help: AS_PNG,
  },
  {
    title: 'DICOM',
    matches: at(128, 'DICM'),
    extension: /\.(dcm|dicom|ima)$/,
    help: 'convert the series to NIfTI with dcm2niix',
  },
  {
    title: 'NIfTI as a pair of .hdr and .img files',
    matches: (bytes) => at(344, 'ni1\0')(bytes) || at(4, 'ni2\0')(bytes),
    help: AS_VOLUME,
  },
  // An Analyze header starts with its own length, 348, in either byte order.
  { title: 'Analyze 7.5', matches: signed('\\\x01\0\0', '\0\0\x01\\'), help: AS_VOLUME },
  {
    title: 'the .img half of an Analyze or NIfTI pair',
    extension: /\.img(\.gz)?$/,
    help: `${AS_VOLUME}, or read it as raw, with a shape and a type`,
  },
  { title: 'MetaImage', matches: signed('ObjectType'), extension: /\.mh[ad]$/, help: AS_VOLUME },
  { title: 'FreeSurfer MGH', extension: /\.mg[hz]$/, help: 'convert it to NIfTI with mri_convert' },
  { title: 'MRC', matches: at(208, 'MAP '), extension: /\.mrc$/, help: 'save it as TIFF or .npy' },
  { title: 'VTK', matches: signed('# vtk'), extension: /\.vt[ik]$/, help: AS_VOLUME },
  { title: 'ENVI', matches: signed('ENVI'), help: 'convert it to TIFF with gdal_translate' },
  { title: 'FITS', matches: signed('SIMPLE  ='), help: 'save the array as .npy' },
  { title: 'HDF5 or NetCDF', matches: signed('\x89HDF', 'CDF\x01', 'CDF\x02'), help: 'save one array as .npy' },
  { title: 'a MATLAB file', matches: signed('MATLAB '), help: 'save one array as .npy or TIFF' },
  { title: 'a ZIP or .npz archive', matches: signed('PK\x03\x04'), help: 'unzip it, and read one of its files' },
  { title: 'a gzip archive', matches: signed('\x1f\x8b'), help: 'gunzip it first' },
  { title: 'a bzip2, xz or Zstandard archive', matches: signed('BZh', '\xfd7zXZ', '(\xb5/\xfd'), help: UNPACK },
  { title: 'a Git LFS pointer in place of the file', matches: signed('version https:'), help: 'run git lfs pull' },
];

/** The refusal of a file in a known format that is not read. The name counts only if no signature fits. */
export function foreignFormat(bytes: Uint8Array, name = ''): FileError | undefined {
  if (signed('sB\x13\0')(bytes)) return noCudaFormat('Basis Universal texels', 'transcode them to BC7 or RGBA8');
  if (signed('\x13\xab\xa1\\')(bytes)) return noCudaFormat('ASTC texels', 'convert them to BC7 or RGBA8');
  const format =
    FOREIGN_FORMATS.find(({ matches }) => matches?.(bytes)) ??
    FOREIGN_FORMATS.find(({ extension }) => extension?.test(name.toLowerCase()));
  return format && unsupported(format.title, format.help);
}
