import { buildProgram, type BuiltProgram } from './build/index.js';
import type { BuildOptions } from './build/options.js';
import { sourcesAmong } from './build/plan.js';
import { findAmong } from './build/sources.js';
import { CompileError } from './compile-error.js';
import { execute, programNameOf, type ExecuteOptions } from './execute.js';
import type { Finding } from './findings.js';
import { streamOf } from './wasi/file-system.js';
import { Killed } from './wasi/index.js';
import { MemoryFiles } from './wasi/memory-files.js';

/** What a shell reports for a program that wrote more than it may. */
const OUTPUT_LIMIT_STATUS = 153;

/** A program, and how to build and run it. */
export interface RunProgramOptions extends BuildOptions, ExecuteOptions {
  /** Sources, headers and data, by path. The program finds all of them in its current folder, which is in memory. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** The files to compile. By default, each .cu, .cpp, .cc and .c file that no other one includes. */
  readonly sources?: readonly string[];
  /** What `prepareProgram` made of the same sources. With it nothing is compiled, and the toolchain is not loaded. */
  readonly prepared?: PreparedProgram;
  /** The arguments of `main`, after the program's name. */
  readonly args?: readonly string[];
  /** The environment variables. There are none by default. */
  readonly env?: Readonly<Record<string, string>>;
  readonly stdin?: string | Uint8Array;
  /** Receives standard output as it is written. */
  readonly onStdout?: (text: string) => void;
  /** Receives standard error as it is written, with the findings. */
  readonly onStderr?: (text: string) => void;
  /** A program that prints more than this, on both streams together, is ended with status 153. The default is 64 MiB. */
  readonly maxOutputBytes?: number;
}

/** A compiled program. It is plain data, so it can be posted to another worker. */
export interface PreparedProgram extends BuiltProgram {
  readonly sources: readonly string[];
}

/** How a program ended. */
export interface ProgramResult {
  /** As a shell reports it: what `main` returned, 1 for a compile error, or 139 for a segmentation fault. */
  readonly status: number;
  readonly stdout: string;
  /** What `subtexel run` prints there: compile errors, the program's own text, and the findings. */
  readonly stderr: string;
  /** The errors and warnings of the run, each once a place. */
  readonly diagnostics: readonly Finding[];
  /** The files that the program made or changed. */
  readonly files: Readonly<Record<string, Uint8Array>>;
}

/** Collects one stream's bytes as text. A character may be split between two writes. */
class Output {
  text = '';
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(private readonly onText?: (text: string) => void) {}

  add(bytes?: Uint8Array): void {
    this.addText(this.#decoder.decode(bytes, { stream: bytes !== undefined }));
  }

  addText(text: string): void {
    this.text += text;
    if (text) this.onText?.(text);
  }
}

function inputOf(input: string | Uint8Array) {
  let rest = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  return streamOf({
    read(into) {
      const part = rest.subarray(0, into.length);
      rest = rest.subarray(part.length);
      into.set(part);
      return part.length;
    },
  });
}

/**
 * Compiles a program for `runProgram` to run later, or in another worker. A page can then stop an endless program by
 * ending that worker, and keep the one that holds the toolchain and its cache.
 *
 * @throws CompileError with clang's message.
 */
export async function prepareProgram(
  options: BuildOptions & Pick<RunProgramOptions, 'files' | 'sources' | 'computeCapability'>,
): Promise<PreparedProgram> {
  const find = findAmong(options.files);
  const sources = options.sources ?? sourcesAmong(Object.keys(options.files), find, options);
  return { ...(await buildProgram(sources, find, options)), sources };
}

/**
 * Compiles a CUDA C++ program and runs it, as `subtexel run` does, on files in memory. The program runs on the calling
 * thread until it ends, so a web page should call this in a worker. A compile error is a result too, with status 1.
 *
 * @example
 * const { status, stdout, diagnostics } = await runProgram({ files: { 'main.cu': source }, args: ['64'] });
 */
export async function runProgram(options: RunProgramOptions): Promise<ProgramResult> {
  const { files, args = [], env = {}, stdin = '', maxOutputBytes = 64 * 2 ** 20 } = options;
  const [stdout, stderr] = [new Output(options.onStdout), new Output(options.onStderr)];
  let room = maxOutputBytes;
  const streamTo = (output: Output) =>
    streamOf({
      write(bytes) {
        output.add(bytes.slice(0, room));
        room -= bytes.length;
        if (room >= 0) return;
        stderr.addText(`error: the program was ended, because it printed more than ${maxOutputBytes} bytes\n`);
        throw new Killed(OUTPUT_LIMIT_STATUS);
      },
    });

  try {
    const find = findAmong(files);
    const program = options.prepared ?? (await prepareProgram(options));
    const disk = new MemoryFiles(files);
    const world = {
      args: [programNameOf(program.sources), ...args],
      env,
      files: disk,
      stdin: inputOf(stdin),
      stdout: streamTo(stdout),
      stderr: streamTo(stderr),
    };
    const { status, diagnostics } = await execute(program, world, {
      ...options,
      find,
      report: (text) => stderr.addText(text),
    });
    for (const output of [stdout, stderr]) output.add();
    return { status, stdout: stdout.text, stderr: stderr.text, diagnostics, files: disk.written() };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    stderr.addText(`${error.message}\n`);
    return { status: 1, stdout: stdout.text, stderr: stderr.text, diagnostics: [], files: {} };
  }
}
