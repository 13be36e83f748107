// The headers that are read before a source file. They are precompiled, since parsing them is most of a compile.

import { clangCommand, OWN_ROOT, type Pass, type Standard } from '../toolchain/flags.js';
import { TOOLCHAIN, type Tree } from '../toolchain/tool.js';
import { filesBehind, ownFiles, treeOf } from './own-files.js';
import type { Session } from './session.js';

/** The common C++ headers. Most take seconds to parse, and they share most of their contents. */
// prettier-ignore
const LIBRARY_HEADERS = [
  'iostream', 'fstream', 'sstream', 'iomanip', 'string', 'vector', 'algorithm', 'memory', 'chrono',
  'array', 'numeric', 'stdexcept', 'limits', 'functional', 'cstdint', 'cstdio', 'cstdlib', 'cstring',
];
/** The C library under its C++ names, and the parts of the C++ library that `cuda_runtime.h` brings along. */
const QUICK_HEADER =
  /\.h$|^(c(assert|ctype|errno|float|inttypes|limits|math|std\w+|string|time)|limits|new|type_traits|utility)$/;

/** Whether a prelude holds the C++ library too, or only what nvcc includes, or only that and is not precompiled. */
export type PreludeKind = 'library' | 'runtime' | 'source';

export interface Prelude {
  readonly key: string;
  /** The arguments and the files that put the prelude before a source file. */
  use(): Promise<{ args: string[]; files: Tree }>;
}

/** Whether a file with these includes is better served by the prelude that holds the C++ library. */
export const wantsLibrary = (systemHeaders: readonly string[]): boolean =>
  systemHeaders.some((name) => name === 'bits/stdc++.h' || !QUICK_HEADER.test(name));

/** The prelude of a pass: `cuda_runtime.h` in a .cu file, as with nvcc, and the common C++ headers if wanted. */
export async function preludeFor(
  session: Session,
  pass: Pass,
  standard: Standard,
  kind: PreludeKind,
): Promise<Prelude> {
  const headers = [
    ...(pass === 'host' || pass === 'device' ? ['cuda_runtime.h'] : []),
    ...(kind === 'library' && pass !== 'c' ? LIBRARY_HEADERS : []),
  ];
  if (headers.length === 0 || kind === 'source') {
    const args = headers.flatMap((name) => ['-include', name]);
    return { key: '', use: async () => ({ args, files: treeOf(ownFiles()) }) };
  }

  const path = `${OWN_ROOT}/prelude.h`;
  const files = () => treeOf({ ...ownFiles(), [path]: headers.map((name) => `#include <${name}>\n`).join('') });
  const args = [
    ...clangCommand(pass, standard),
    '-emit-pch',
    '-fno-pch-timestamp',
    '-fpch-instantiate-templates',
    path,
  ];
  const header = await session.artifact([TOOLCHAIN, args, filesBehind(headers)], async () => {
    return (await session.run({ step: 'prepare' }, { args, files: files() })).output;
  });
  return {
    key: header.key,
    use: async () => ({
      args: ['-include-pch', '/prelude.pch', '-fno-validate-pch'],
      files: { ...files(), 'prelude.pch': await header.bytes() },
    }),
  };
}
