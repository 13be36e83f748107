import { defineCommand } from '../shell/command.js';
import { choice, integer, matching, repeatable, text, toggle } from '../shell/flags.js';

/** `subtexel run` */
export const run = defineCommand({
  operands: [{ name: 'FILE', help: 'the .cu, .cpp, .cc and .c files of the program', variadic: true }],
  startsProgram: true,
  flags: {
    'include-path': repeatable(text('DIR', 'search this folder for headers', 'I')),
    'define-macro': repeatable(text('NAME[=VALUE]', 'define a macro', 'D')),
    std: choice(['c++11', 'c++14', 'c++17', 'c++20'], 'the C++ standard (default: c++17)'),
    arch: matching('sm_XX', 'what the kernels are built for (default: the card)', /^(sm|compute)_\d{2,3}[af]?$/),
    'compute-capability': matching('X.Y', 'the card that the program runs on (default: 9.0)', /^[1-9]\d?\.\d$/),
    threads: integer('N', 'how many threads run the blocks of a kernel (default: one a core)', 1, 256),
    dir: repeatable(text('DIR', 'let the program open files in this folder, besides the current one')),
    'no-memcheck': toggle('do not check loads and stores, which is faster'),
    strict: toggle('stop at the first error, with status 1'),
  },
  examples: [
    ['bug.cu', 'What does an H100 print, or which line is wrong?'],
    ['main.cpp kernels.cu -I include -D N=64 -- input.pgm', 'Several files, and an argument for the program'],
    ['old.cu --arch sm_20 --compute-capability 2.0 --strict', 'On an old card, up to the first error'],
  ],
  async run(files, flags, terminal, args) {
    // The compiler loads only here, so that the other commands start as quickly without it.
    const { runFiles } = await import('../run/run-files.js');
    const { std, arch, threads, strict } = flags;
    return runFiles(terminal.streams, {
      files,
      args,
      includeDirs: flags['include-path'] ?? [],
      macros: flags['define-macro'] ?? [],
      folders: flags.dir ?? [],
      computeCapability: flags['compute-capability'],
      memcheck: !flags['no-memcheck'],
      std,
      arch,
      threads,
      strict,
    });
  },
});
