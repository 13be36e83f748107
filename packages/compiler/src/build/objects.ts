// Compiles source files to objects.

import type { Artifact } from '../cache/artifact.js';
import { CompileError } from '../compile-error.js';
import { CODE_HASHES } from '../generated/embedded.js';
import { clangCommand, exceptionFlags, IR_COMMAND, VOLATILE_HOOKS, type Pass } from '../toolchain/flags.js';
import { EMIT_IR, withGpuArithmetic } from '../toolchain/gpu-arithmetic.js';
import { mount } from './mount.js';
import type { Settings } from './options.js';
import { supportFor } from './own-files.js';
import { preludeFor, wantsLibrary } from './prelude.js';
import type { Session } from './session.js';
import { mentions, type Unit } from './sources.js';
import { explainCompileError } from './unsupported.js';

/** An object file, under the name by which the linker's messages call it. */
export interface ObjectFile extends Artifact {
  readonly name: string;
}

/** How a file is compiled for the host, going by its name. */
export function hostPassOf(path: string): Pass | undefined {
  if (path.endsWith('.cu')) return 'host';
  if (path.endsWith('.c')) return 'c';
  return /\.(cpp|cc|cxx)$/.test(path) ? 'c++' : undefined;
}

/** An error that may come from a library header which the prelude holds and the user did not include. */
const CLASH_WITH_LIBRARY =
  /error: (.* is ambiguous|redefinition|.*conflict|.*different kind)[^]*\n\/usr\/include.* note:/;

/** Compiles one of the user's files. The host side of a .cu file carries the file's path as its "fat binary". */
export async function compileUnit(
  session: Session,
  unit: Unit,
  pass: Pass,
  settings: Settings,
  unwinds = false,
): Promise<ObjectFile> {
  const { standard, includeDirs, defines, cudaArch } = settings;
  const hooks = pass === 'device' && mentions(unit, /\bvolatile\b/) ? VOLATILE_HOOKS : [];
  const args = [
    ...clangCommand(pass, standard),
    ...exceptionFlags(unwinds && pass !== 'c'),
    ...defines.map(([name, value]) => `-D${name}=${value}`),
    ...(pass === 'host' ? ['-fcuda-include-gpubinary', '/fatbinary'] : []),
    ...(pass === 'device' ? ['-include', '/arch.h'] : []),
    ...(pass === 'device' ? [...hooks, ...EMIT_IR] : ['-emit-obj']),
    unit.path.replace(/^[-@]/, './$&'),
  ];
  const extras = {
    fatbinary: `${unit.path}\0`,
    'arch.h': pass === 'device' ? `#undef __CUDA_ARCH__\n#define __CUDA_ARCH__ ${cudaArch}\n` : '',
  };

  async function compileWith(library: boolean): Promise<Uint8Array> {
    const prelude = await (await preludeFor(session, pass, standard, library)).use();
    const user = mount(unit, includeDirs);
    const request = {
      args: [...args, ...prelude.args, ...user.args],
      files: { ...prelude.files, ...user.files, ...extras },
    };
    try {
      return await session.run({ step: 'compile', file: unit.path }, request);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      if (library && CLASH_WITH_LIBRARY.test(error.message)) return compileWith(false);
      throw explainCompileError(error);
    }
  }

  async function finishDevice(ir: Uint8Array): Promise<Uint8Array> {
    const files = { 'device.ll': withGpuArithmetic(new TextDecoder().decode(ir)) };
    return session.run({ step: 'compile', file: unit.path }, { args: [...IR_COMMAND, ...hooks, '/device.ll'], files });
  }

  const library = wantsLibrary(unit.systemHeaders);
  const { key } = await preludeFor(session, pass, standard, library);
  const object = await session.artifact([CODE_HASHES.toolchain, key, args, extras, includeDirs, unit], () =>
    pass === 'device' ? compileWith(library).then(finishDevice) : compileWith(library),
  );
  return { ...object, name: unit.path };
}

/** Compiles the support code of a side, which is the same for every program. */
export function compileSupport(session: Session, side: 'host' | 'device', unwinds = false): Promise<ObjectFile[]> {
  return Promise.all(
    supportFor(side).map(async ({ path, texts }) => {
      const pass = side === 'host' ? hostPassOf(path)! : path.endsWith('.cu') ? 'device' : 'device c++';
      const prelude = await preludeFor(session, pass, 'c++17', false);
      const command = [...clangCommand(pass, 'c++17'), ...exceptionFlags(unwinds && pass !== 'c'), '-emit-obj', path];
      const object = await session.artifact([prelude.key, command, texts], async () => {
        const { args, files } = await prelude.use();
        return session.run({ step: 'prepare' }, { args: [...command, ...args], files });
      });
      return { ...object, name: path };
    }),
  );
}
