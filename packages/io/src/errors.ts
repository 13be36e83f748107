/** Why a file could not be read or written. */
export type FileErrorId =
  | 'unknown-format'
  | 'truncated'
  | 'corrupt'
  | 'too-large'
  | 'unsupported'
  | 'no-cuda-format'
  | 'missing-data-file'
  | 'bad-option'
  | 'cannot-write';

/** A file that cannot be read, or a texture that cannot be written. The message starts with the file's name, if given. */
export class FileError extends Error {
  override readonly name = 'FileError';
  /** The kind of fault. It keeps its meaning in every release. */
  readonly id: FileErrorId;
  /** What to do about it, where there is advice to give. */
  readonly help: string | undefined;

  constructor(id: FileErrorId, message: string, help?: string) {
    super(message);
    this.id = id;
    this.help = help;
  }
}

/** A notice that something was changed or left out, or may not mean what it seems to. */
export interface FileWarning {
  id: 'narrowed' | 'sample-range' | 'colour-space' | 'orientation' | 'ignored-data' | 'damaged';
  message: string;
  help: string;
}

/** The file ends before `what` does. */
export function truncated(what: string): FileError {
  return new FileError('truncated', `the file is truncated: ${what}`, 'copy or export the file again');
}

/** The file breaks its format's rules. */
export function corrupt(what: string, help?: string): FileError {
  return new FileError('corrupt', `the file is corrupt: ${what}`, help);
}

/** The file may be valid, but uses a feature that is not read. */
export function unsupported(what: string, help: string): FileError {
  return new FileError('unsupported', `${what} is not supported`, help);
}

/** The file may be valid, but no CUDA array can hold its texels. */
export function noCudaFormat(what: string, help: string): FileError {
  return new FileError('no-cuda-format', `there is no CUDA format for ${what}`, help);
}

/** The texture does not fit the format asked for. */
export function cannotWrite(why: string, help?: string): FileError {
  return new FileError('cannot-write', why, help);
}

/** Runs another package's decoder, whose complaints become ours. */
export function decodeWith<Result>(what: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    if (error instanceof FileError) throw error;
    // These two kinds are the decoder tripping over bad data; their text would tell a user nothing.
    const tripped = error instanceof TypeError || error instanceof RangeError;
    throw corrupt(`${what} cannot be decoded${error instanceof Error && !tripped ? ` (${error.message})` : ''}`);
  }
}
