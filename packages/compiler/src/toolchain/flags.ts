// The arguments of clang's front end (-cc1) and of the linker. The version is pinned, so clang's driver is not needed.

/** What a file is compiled as. A .cu file is compiled twice, as nvcc does: once for the host and once for the device. */
export type Pass = 'c' | 'c++' | 'host' | 'device' | 'device c++';

/** The C++ standards that can be chosen. */
export const STANDARDS = ['c++11', 'c++14', 'c++17', 'c++20'] as const;
export type Standard = (typeof STANDARDS)[number];

/** Where our headers and support files are in the virtual file system. */
export const OWN_ROOT = '/subtexel';

const words = (text: string) => text.trim().split(/\s+/);

const CODE = words(`
  -triple wasm32-unknown-wasip1 -O2 -disable-free -mconstructor-aliases -fvisibility=hidden -fgnuc-version=4.2.1
  -target-feature +bulk-memory -target-feature +nontrapping-fptoint
  -mrelocation-model static -ffp-contract=off -dwarf-version=4 -fdebug-compilation-dir=. -resource-dir /usr -ferror-limit 20
`);

// Where the language leaves the result undefined, clang would delete code that nvcc keeps: a pointer cast, a signed
// overflow, an access through null, an endless loop, or a function that ends without a return.
const AS_WRITTEN = words(
  '-relaxed-aliasing -fwrapv -fno-delete-null-pointer-checks -fno-finite-loops -fno-strict-return',
);

// This also lifts the errors that gcc and nvcc only warn of, such as narrowing and `register`.
const LENIENT = ['-Wno-everything'];

// Programs that choose between Windows and Linux are to take the Linux branch.
const LIBC = words(`
  -D__linux__ -D__linux -D__unix__ -D__unix
  -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID
`);

const CPP = words('-fcxx-exceptions -fexceptions -fno-threadsafe-statics');
const CUDA = words('-fcuda-allow-variadic-functions');

// The pattern lets the runtime recognise a descriptor that was never initialised.
const HOST = words(`
  -debug-info-kind=line-tables-only -ftrivial-auto-var-init=pattern -ftrivial-auto-var-init-max-size=256
`);

// The types of a kernel's parameters are read from the debug information.
const DEVICE = words('-debug-info-kind=standalone -target-feature +atomics');

/** The flags that decide whether a throw unwinds the stack. Only a program that catches pays for that. */
export const exceptionFlags = (unwinds: boolean): string[] =>
  unwinds
    ? words(
        '-exception-model=wasm -target-feature +exception-handling -mllvm -wasm-enable-eh -mllvm -wasm-use-legacy-eh',
      )
    : ['-fignore-exceptions'];

/**
 * Makes each volatile access call the scheduler, by way of the thread sanitizer's hooks. Old code relies on the threads
 * of a warp running in lock step, and marks the memory that they share as volatile.
 */
export const VOLATILE_HOOKS = words(`
  -fsanitize=thread -mllvm -tsan-distinguish-volatile -mllvm -tsan-instrument-func-entry-exit=0
  -mllvm -tsan-instrument-atomics=0 -mllvm -tsan-instrument-memintrinsics=0
`);

const PASSES: Record<Pass, { language: string; flags: string[] }> = {
  c: { language: 'c', flags: HOST },
  'c++': { language: 'c++', flags: [...CPP, ...HOST] },
  host: { language: 'cuda', flags: [...CPP, ...CUDA, ...HOST] },
  device: { language: 'cuda', flags: [...CPP, ...CUDA, ...DEVICE, '-fcuda-is-device'] },
  'device c++': { language: 'c++', flags: [...CPP, ...DEVICE] },
};

/** The command for a pass, up to the action and the file. It is the same for a precompiled header and its users. */
export function clangCommand(pass: Pass, standard: Standard): string[] {
  const { language, flags } = PASSES[pass];
  const folders = [
    `${OWN_ROOT}/include`,
    ...(pass === 'c' ? [] : ['/usr/include/wasm32-wasip1/c++/v1', '/usr/include/c++/v1']),
    `${OWN_ROOT}/include/libc`,
    '/usr/include',
    '/usr/include/wasm32-wasip1',
  ];
  return [
    ...words(`clang -cc1 -o - -x ${language} -std=${pass === 'c' ? 'gnu17' : standard.replace('c', 'gnu')}`),
    ...[CODE, AS_WRITTEN, LENIENT, LIBC, flags].flat(),
    ...folders.flatMap((folder) => ['-internal-isystem', folder]),
  ];
}

/** The command that optimises the device pass's IR and makes an object of it, up to the file. */
export const IR_COMMAND = [...words('clang -cc1 -o - -x ir -emit-obj'), ...CODE];

// The relocations let the wasm pass move the data. Undefined functions become imports, which are checked afterwards.
const LINK = words(`
  wasm-ld -o - --import-memory --emit-relocs --no-merge-data-segments --no-check-features --allow-undefined
  -L/usr/lib/wasm32-wasip1 -L/usr/lib/wasm32-unknown-wasip1
`);
const LIBRARIES = words('-lc++ -lc++abi -lc -lclang_rt.builtins');
// The C library's pthread_create fails at run time. Wrapping leaves it undefined, so that its use is refused by name.
// The wrapper of main catches what the program does not.
const HOST_LIBRARIES = words(`
  --wrap=pthread_create --wrap=__main_void -lc-printscan-long-double
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman -lwasi-emulated-getpid
`);

/** The command that links objects, whose definitions take precedence over the libraries'. */
export function linkCommand(side: 'host' | 'device', objects: readonly string[]): string[] {
  return side === 'host'
    ? [...LINK, '/usr/lib/wasm32-wasip1/crt1-command.o', ...objects, ...HOST_LIBRARIES, ...LIBRARIES]
    : [...LINK, '--no-entry', ...objects, ...LIBRARIES];
}
