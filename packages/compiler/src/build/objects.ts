// Compiles source files to objects.

import { pack, unpack } from '../cache/pack.js';
import { CompileError } from '../compile-error.js';
import { CODE_HASHES } from '../generated/embedded.js';
import { clangCommand, exceptionFlags, IR_COMMAND, VOLATILE_HOOKS, type Pass } from '../toolchain/flags.js';
import { EMIT_IR, withGpuArithmetic } from '../toolchain/gpu-arithmetic.js';
import type { ToolResult } from '../toolchain/tool.js';
import { withAlignmentChecks } from '../toolchain/vector-alignment.js';
import { mount } from './mount.js';
import type { Settings } from './options.js';
import { filesBehind, ownFiles, ownHeaders, supportFor, treeOf } from './own-files.js';
import { preludeFor, wantsLibrary, type PreludeKind } from './prelude.js';
import type { Session } from './session.js';
import { mentions, type Unit } from './sources.js';
import { explainCompileError } from './unsupported.js';
import { WIDTH_WARNING_FLAGS, widthWarnings } from './width-warnings.js';

interface Compiled {
  readonly code: Uint8Array;
  readonly warnings: readonly string[];
}

/** An object file, which is compiled when it is first asked for. */
export interface ObjectFile {
  /** What the linker's messages call it. */
  readonly name: string;
  readonly key: string;
  compiled(): Promise<Compiled>;
}

/** How a file is compiled for the host, going by its name. */
export function hostPassOf(path: string): Pass | undefined {
  if (path.endsWith('.cu')) return 'host';
  if (path.endsWith('.c')) return 'c';
  return /\.(cpp|cc|cxx)$/.test(path) ? 'c++' : undefined;
}

async function objectFile(
  session: Session,
  name: string,
  inputs: unknown[],
  compile: () => Promise<Compiled>,
): Promise<ObjectFile> {
  const { key, bytes } = await session.artifact([CODE_HASHES.toolchain, ...inputs], async () => pack(await compile()));
  return { name, key, compiled: async () => unpack(await bytes()) };
}

/** An error that may come from a library header which the prelude holds and the user did not include. */
const CLASH_WITH_LIBRARY =
  /error: (.* is ambiguous|redefinition|.*conflict|.*different kind)[^]*\n\/usr\/include.* note:/;

/**
 * clang opens a header that the precompiled prelude already holds, and never reads or closes it. Its WebAssembly build
 * can have only 128 files open, which a source with many standard headers exceeds.
 */
const TOO_MANY_OPEN_FILES = /fatal error: cannot open file .*: Out of memory/;

/** A template calls a function that is declared after it, which nvcc allows. */
const LATE_DECLARATION = /error: call to function .* neither visible in the template definition/;

/** Keeps the linker from dropping a device variable that no kernel uses, since the host may still read it. */
function keepVariables(ir: string): string {
  const variables = [...ir.matchAll(/^@(\w+) = (?!external ).*\bexternally_initialized\b/gm)];
  return [ir, ...variables.map(([, name]) => `module asm ".no_dead_strip ${name}"`)].join('\n');
}

/**
 * Compiles one of the user's files. The host side of a .cu file carries the file's path as its "fat binary".
 * `unwinds` says whether the program catches exceptions.
 */
export async function compileUnit(
  session: Session,
  unit: Unit,
  pass: Pass,
  settings: Settings,
  unwinds = false,
): Promise<ObjectFile> {
  const { standard, includeDirs, defines, cudaArch } = settings;
  const progress = { step: 'compile', file: unit.path } as const;
  const hooks = pass === 'device' && mentions(unit, /\bvolatile\b/) ? VOLATILE_HOOKS : [];
  const args = [
    ...clangCommand(pass, standard),
    ...exceptionFlags(unwinds && pass !== 'c'),
    ...defines.map(([name, value]) => `-D${name}=${value}`),
    ...(pass === 'host' ? ['-fcuda-include-gpubinary', '/fatbinary'] : []),
    ...(pass === 'device' ? ['-include', '/arch.h', ...hooks, ...EMIT_IR] : [...WIDTH_WARNING_FLAGS, '-emit-obj']),
    // clang would take a leading - for a flag, and a leading @ for a file of flags.
    unit.path.replace(/^[-@]/, './$&'),
  ];
  const extras = {
    fatbinary: `${unit.path}\0`,
    'arch.h': pass === 'device' ? `#undef __CUDA_ARCH__\n#define __CUDA_ARCH__ ${cudaArch}\n` : '',
  };

  /** Runs clang, and again more leniently after an error that nvcc would not give. */
  async function attempt(kind: PreludeKind, lenience: readonly string[]): Promise<ToolResult> {
    const prelude = await (await preludeFor(session, pass, standard, kind)).use();
    const user = mount(unit, includeDirs);
    try {
      return await session.run(progress, {
        args: [...args, ...lenience, ...prelude.args, ...user.args],
        files: { ...prelude.files, ...user.files, ...extras },
      });
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      if (kind === 'library' && CLASH_WITH_LIBRARY.test(error.message)) return attempt('runtime', lenience);
      if (kind !== 'source' && TOO_MANY_OPEN_FILES.test(error.message)) return attempt('source', lenience);
      if (lenience.length === 0 && LATE_DECLARATION.test(error.message))
        return attempt(kind, ['-fdelayed-template-parsing']);
      throw explainCompileError(error);
    }
  }

  const kind = wantsLibrary(unit.systemHeaders) ? 'library' : 'runtime';
  const { key } = await preludeFor(session, pass, standard, kind);
  const inputs = [key, args, extras, includeDirs, unit, ownHeaders()];
  return objectFile(session, unit.path, inputs, async () => {
    const { output, messages } = await attempt(kind, []);
    if (pass !== 'device') return { code: output, warnings: widthWarnings(messages) };
    const files = {
      'device.ll': keepVariables(withAlignmentChecks(withGpuArithmetic(new TextDecoder().decode(output)))),
    };
    const optimised = await session
      .run(progress, { args: [...IR_COMMAND, ...hooks, '/device.ll'], files })
      .catch((error) => {
        throw error instanceof CompileError ? explainCompileError(error) : error;
      });
    return { code: optimised.output, warnings: [] };
  });
}

/** Compiles the support code of a side, which is the same for every program. */
export function compileSupport(session: Session, side: 'host' | 'device', unwinds = false): Promise<ObjectFile[]> {
  return Promise.all(
    supportFor(side).map((path) => {
      const pass = side === 'host' ? hostPassOf(path)! : 'device c++';
      const args = [...clangCommand(pass, 'c++17'), ...exceptionFlags(unwinds && pass !== 'c'), '-emit-obj', path];
      return objectFile(session, path, [args, filesBehind([path])], async () => {
        const { output } = await session.run({ step: 'prepare' }, { args, files: treeOf(ownFiles()) });
        return { code: output, warnings: [] };
      });
    }),
  );
}
