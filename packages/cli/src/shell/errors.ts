/** A problem that the user can fix: what is wrong, and apart from it what to do. Ends in exit status 1. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly help?: string,
  ) {
    super(message);
  }
}

/** The command line itself is wrong, whatever the files hold. Ends in exit status 2. */
export class UsageError extends InputError {}

/** What the command reports of any error: ours, a `CudaError`, a `FileError` or the unforeseen. */
export interface Problem {
  message: string;
  help?: string;
  id?: string;
  status?: string;
  code?: number;
}

/** Reduces anything thrown to the fields that are shown. The stack is never among them. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof Error)) return { message: String(error) };
  const { help, id, status, code }: Error & Partial<Problem> = error;
  return { message: error.message, help, id, ...(status === undefined ? {} : { status, code }) };
}

/** Node's code for a failed system call, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'the operation is not permitted',
  EBUSY: 'another program is using it',
  ELOOP: 'its links go round in a circle',
  EPIPE: 'its reader has left',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

/** A failed system call as an error that names the user's path and the cause in plain words. */
export function fileProblem(verb: 'read' | 'write', path: string, error: unknown, help?: string): InputError {
  return new InputError(
    `${path}: cannot ${verb}: ${SYSTEM_CAUSES[systemCode(error) ?? ''] ?? problemOf(error).message}`,
    help,
  );
}

/** Runs a file operation; a failure becomes a `fileProblem`. */
export function onFile<Result>(verb: 'read' | 'write', path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw fileProblem(verb, path, error);
  }
}
