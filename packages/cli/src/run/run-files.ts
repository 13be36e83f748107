import { statSync } from 'node:fs';
import path from 'node:path';
import { CompileError, type BuildOptions, type ExecuteOptions } from '@subtexel/compiler';
import { buildProgram, DiskFiles, execute, findOnDisk, programNameOf } from '@subtexel/compiler/internal';
import { InputError, onFile } from '../shell/errors.js';
import { printable, type Streams } from '../shell/terminal.js';
import { withProgress } from './progress.js';
import { outputTo, standardInput } from './standard-streams.js';

/** What the command line asks for. */
export interface RunRequest extends BuildOptions, ExecuteOptions {
  readonly files: readonly string[];
  readonly args: readonly string[];
  readonly includeDirs: readonly string[];
  /** Each is `NAME` or `NAME=VALUE`. */
  readonly macros: readonly string[];
  /** The folders that the program may use besides the current one. */
  readonly folders: readonly string[];
}

const withSlashes = (file: string) => file.replaceAll(path.sep, '/');

function definitionOf(macro: string): [name: string, value: string] {
  const [name, ...value] = macro.split('=');
  return [name, value.length > 0 ? value.join('=') : '1'];
}

/** Builds a program from files on disk and runs it. Resolves to its exit status. */
export async function runFiles(streams: Streams, request: RunRequest): Promise<number> {
  for (const folder of request.folders) {
    if (!onFile('read', folder, () => statSync(folder)).isDirectory())
      throw new InputError(`${folder} is not a folder`);
  }
  const stderr = outputTo(streams.stderr);
  const report = (text: string) => stderr.write(new TextEncoder().encode(text), 0);
  const denied = new Set<string>();
  function onDenied(file: string): void {
    if (denied.has(file)) return;
    denied.add(file);
    const problem = `the program may not open ${file}, which is outside the current folder`;
    report(printable(`warning: ${problem}\n  help: allow it with --dir ${path.dirname(file)}\n`));
  }

  const sources = request.files.map(withSlashes);
  const options = {
    ...request,
    includeDirs: request.includeDirs.map(withSlashes),
    defines: Object.fromEntries(request.macros.map(definitionOf)),
  };
  try {
    const program = await withProgress(streams.stderr, (onProgress) =>
      buildProgram(sources, findOnDisk, { ...options, onProgress }),
    );
    const world = {
      args: [programNameOf(sources), ...request.args],
      env: process.env,
      files: new DiskFiles(['.', ...request.folders], onDenied),
      stdin: standardInput(),
      stdout: outputTo(streams.stdout),
      stderr,
    };
    return (await execute(program, world, { ...options, find: findOnDisk, report })).status;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    report(`${printable(error.message)}\n`);
    return 1;
  }
}
