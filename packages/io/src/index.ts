export type { LutDomain } from './cube/header.js';
export { type LutTable, readLut } from './cube/read.js';
export { FileError, type FileErrorId, type FileWarning } from './errors.js';
export { formatTitle, INPUT_EXTENSIONS, type InputFormat } from './input-formats.js';
export { decodeNpyValues, NPY_MAX_HEADER_BYTES, type NpyHeader, readNpyHeader, writeNpyHeader } from './npy/header.js';
export {
  DEFAULT_MAX_BYTES,
  type FileBytes,
  type FileOptions,
  type Layout,
  LAYOUTS,
  type ReadOptions,
} from './options.js';
export { checkFileStart, detectFormat, FILE_START_BYTES, readTexture } from './read-texture.js';
export type { FileTexture } from './texels/raster.js';
export type { ScalarType } from './texels/scalars.js';
export { OUTPUT_FORMATS, type OutputFormat, outputFormatOf, writeTexture } from './write-texture.js';
