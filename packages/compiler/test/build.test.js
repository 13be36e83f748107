import { runProgram } from '@subtexel/compiler';
import { describe, expect, test } from 'vitest';
import { collectUnit, findAmong, MAX_SOURCE_BYTES } from '../src/build/sources.js';
import { runSource } from './support/run.js';

const headersOf = (files, search) =>
  collectUnit('src/main.cu', { find: findAmong(files), includeDirs: [], macroValues: [], ...search })
    .paths.slice(1)
    .map(([path]) => path);

describe('the search for headers', () => {
  test.each([
    ['#include "a.h"', ['src/a.h']],
    ['\ufeff  #  include"../b.h"\r\n', ['b.h', 'src/a.h']],
    ['#include \\\n <c.h>', ['inc/c.h']],
    ['#include /* why */ "a.h"', ['src/a.h']],
    ['#if __has_include("a.h")', ['src/a.h']],
    ['#define NAME "a.h"\n#include NAME', ['src/a.h']],
    ['#include QUOTE(a.h)', ['src/a.h']],
    ['#define NAME "a.h"\n#include <vector>', []],
  ])('follows %j', (source, expected) => {
    const files = { 'src/main.cu': source, 'src/a.h': '#include "a.h"', 'b.h': '#include "src/a.h"', 'inc/c.h': '' };
    expect(headersOf(files, { includeDirs: ['inc'] })).toEqual(expected);
  });

  test('refuses a file past the limit without reading it', () => {
    const find = () => ({ id: 'huge', size: MAX_SOURCE_BYTES + 1, read: () => expect.unreachable() });
    expect(() => headersOf({}, { find })).toThrow('larger than the limit of 16 MiB');
  });
});

test('C, C++ and CUDA files, with headers anywhere, macros, and code that only nvcc and gcc accept', async () => {
  const files = {
    'main.cu': `\ufeff#include <stdio.h>\r
      #include "../shared/once.h"\r
      #include <once.h>\r
      #include "kernel.cu"\r
      extern "C" int from_c(void);\r
      int from_cpp();\r
      __device__ int from_other_file();\r
      template <class T> __device__ T early(T x) { return late(x); }\r
      __device__ int late(int x) { return x; }\r
      __global__ void k(uint *out) { *out = from_other_file() + early(included()); }\r
      int no_return() { printf("%s %s ", __FILE__, TEXT); }\r
      int main() {\r
        register int n = SIZE;\r
        float narrowed[] = {n, 0.1 * n};\r
        uint *out;\r
        cudaMallocManaged(&out, 4);\r
        k<<<1, 1>>>(out);\r
        cudaDeviceSynchronize();\r
        no_return();\r
        printf("%g %d %d %d %u", narrowed[0], once, from_c(), from_cpp(), *out);\r
        return 3;\r
      }`,
    'kernel.cu': '__device__ int included() { return 1; }',
    'other.cu': '#ifdef __CUDA_ARCH__\n__device__ int from_other_file() { return __CUDA_ARCH__; }\n#endif',
    '../shared/once.h': Uint8Array.from([...Buffer.from('#pragma once\nint once = 5; // caf'), 0xe9]),
    'plain.c': '#include <cuda_runtime.h>\nint from_c(void) { int new = cudaErrorInvalidValue; return new; }',
    'lib/more.cc': 'thread_local int count = 8; int from_cpp() { return ++count; }',
  };
  const options = {
    files,
    includeDirs: ['../shared'],
    defines: { SIZE: 7, TEXT: '"a b"' },
    arch: 'compute_52',
    threads: 1,
  };
  expect(await runProgram(options)).toMatchObject({ status: 3, stdout: 'main.cu a b 7 5 1 9 521', stderr: '' });
});

test('an unchanged program is not compiled again, and a changed header is noticed', async () => {
  const run = async (value) => {
    const steps = [];
    const files = { 'main.c': '#include "value.h"\nint main() { return VALUE; }', 'value.h': `#define VALUE ${value}` };
    const { status } = await runProgram({ files, onProgress: ({ step }) => steps.push(step) });
    return [status, steps.includes('compile')];
  };
  const unique = `// ${crypto.randomUUID()}`;
  expect([await run(`4 ${unique}`), await run(`4 ${unique}`), await run(`5 ${unique}`)]).toEqual([
    [4, true],
    [4, false],
    [5, true],
  ]);
});

test('a name of the program may be that of a library function whose header it does not include', async () => {
  const source = '#include <iostream>\nusing namespace std;\nint iota = 6;\nint main() { return iota; }';
  expect(await runProgram({ files: { 'main.cpp': source } })).toMatchObject({ status: 6, stderr: '' });
});

test('a program may lean on what nvcc, gcc and glibc provide, also in helpers that it never calls', async () => {
  const files = {
    'main.cu': `__global__ void k() { __shared__ int slot; printf("%d ", *new (&slot) int(7)); }
      int rest();
      int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); putchar(toupper('a')); return rest(); }`,
    'rest.cpp': `#include <bits/stdc++.h>
      #include <linux/limits.h>
      #include <malloc.h>
      #include <pthread.h>
      #include <sys/unistd.h>
      void stop(pthread_t thread) { pthread_cancel(thread); pthread_exit(0); }
      void plot() { if (!fork()) pclose(popen("gnuplot", "w")); }
      timespec now;
      int rest() { return clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now) + std::bitset<PATH_MAX>(7).count() + (uintptr_t)memalign(64, 10) % 64; }`,
  };
  expect(await runProgram({ files, threads: 1 })).toMatchObject({ status: 3, stdout: '7 A', stderr: '' });
});

test.each([
  ['list', 'std::list<int>(3).size()'],
  ['tuple', 'std::get<1>(std::make_tuple(1, 3))'],
])('<%s> may be the only header', async (header, value) => {
  const source = `#include <${header}>\nint main() { return ${value}; }`;
  expect(await runSource(source)).toMatchObject({ status: 3, stderr: '' });
});

test("a compile error is clang's message, once", async () => {
  const { status, stderr } = await runSource('int main() {\n  return missing;\n}');
  expect(status).toBe(1);
  expect(stderr).toBe(
    "main.cu:2:10: error: use of undeclared identifier 'missing'\n    2 |   return missing;\n      |          ^~~~~~~\n",
  );
});

test.each([
  ['#include <thrust/device_vector.h>', 'main.cu:1: error: Thrust (thrust/device_vector.h) is not supported'],
  ['#include <thrust\\sort.h>', 'Thrust (thrust\\sort.h) is not supported'],
  ['#include <cufft.h>', 'cuFFT (cufft.h) is not supported'],
  ['#include <GL/glut.h>', 'OpenGL (GL/glut.h) is not supported'],
  ['#include "helper_cuda.h"', "helper_cuda.h is a header of NVIDIA's samples"],
  ['#include <setjmp.h>', 'main.cu:1: error: setjmp is not supported'],
  ['#include "mine.h"', 'the header mine.h was not found'],
  ['#include <cuda.h>\nint main() { cuInit(0); }', 'main.cu:2: error: The CUDA driver API (cuInit) is not supported'],
  [
    '__global__ void k(int *p) { asm("mov.u32 %0, %%laneid;" : "=r"(*p)); }\nint main() {}',
    'Inline PTX or assembly (asm) is not supported',
  ],
  [
    '__global__ void k(float *p) { asm("abs.f32 %0, %0;" : "+f"(*p)); }\nint main() {}',
    'Inline PTX or assembly (asm) is not supported',
  ],
  [
    '#include <pthread.h>\nint main() { pthread_t t; pthread_create(&t, 0, 0, 0); }',
    'host thread (pthread_create) is not supported',
  ],
  ['void f(int); extern int n; int main() { f(n); }', 'f(int), n are used but defined in none of the files'],
  ['__device__ int f(); __global__ void k() { f(); } int main() {}', 'f() is used in device code but defined in none'],
  [
    '__global__ void k() {}\nint main() { k << <1, 1 >> >(); }',
    'main.cu:2: error: A launch with spaces inside <<< or >>>',
  ],
  ['#include <immintrin.h>', "main.cu:1: error: The processor's intrinsics (immintrin.h) are not supported"],
  ['int main() { return !tmpfile(); }', 'A temporary file (tmpfile) is not supported'],
  ['#include <termios.h>', 'Control of the terminal (termios.h) is not supported'],
  ['#include <unistd.h>\nint main() { return fork(); }', 'Starting a process (fork) is not supported'],
  ['__global__ void k(int n) {\nif (n) k<<<1, 1>>>(n - 1); }\nint main() {}', 'main.cu:2: error: Dynamic parallelism'],
  ['__global__ void k() {}', 'the program has no main function'],
])('%j is refused in a sentence, with a fix', async (source, sentence) => {
  const { status, stderr } = await runSource(source);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(sentence), expect.stringMatching(/^ {2}help: \w/), '']);
  expect(status).toBe(1);
});

test("the folder of NVIDIA's own headers, as a build file names it, is passed over", async () => {
  const files = {
    'main.c': '#include <cuda.h>\nint main() {}',
    '/cuda/cuda.h': '#error',
    '/cuda/crt/host_config.h': '',
  };
  expect(await runProgram({ files, includeDirs: ['/cuda'] })).toMatchObject({ status: 0, stderr: '' });
});

test('main may take the environment', async () => {
  const files = { 'main.c': 'int main(int argc, char **argv, char **envp) { return argc + envp[0][0]; }' };
  expect(await runProgram({ files, env: { A: '' } })).toMatchObject({ status: 66, stderr: '' });
});

test('code that needs a long of 64 bits gets a warning, also from the cache', async () => {
  const source = `#include <stdio.h>
    int main() {
      unsigned long hash = 14695981039346656037UL;
      printf("%lu %d", (unsigned long long)hash, sizeof hash);
    }`;
  for (let i = 0; i < 2; i++) {
    const { stderr } = await runProgram({ files: { 'main.c': source } });
    expect(stderr.match(/^main\.c:\d(?=: warning: .*\n {2}help: long and size_t have 32 bits)/gm).sort()).toEqual([
      'main.c:3',
      'main.c:4',
    ]);
  }
});

test.each([
  ['int main() {}', 'int main() {}', 'main is defined in both a.c and b.c'],
  ['int main() { f(1); }', 'void f(void) {}', 'f has other parameters or another result in a.c than in b.c'],
])('%j and %j do not link, and the message names both files', async (a, b, sentence) => {
  expect((await runProgram({ files: { 'a.c': a, 'b.c': b } })).stderr).toContain(`error: ${sentence}`);
});

test.each([
  [{ files: {} }, 'there is no source file'],
  [{ files: {}, sources: ['a.cu'] }, 'a.cu: there is no such file'],
  [{ files: { 'a.h': '' }, sources: ['a.h'] }, 'a.h is not a source file'],
  [{ files: { 'a.c': '' }, std: 'c++99' }, 'c++99 is not a known standard'],
  [{ files: { 'a.c': '' }, defines: { 'a b': 1 } }, "cannot be a macro's name"],
])('%j is refused', async (options, sentence) => {
  expect(await runProgram(options)).toMatchObject({ status: 1, stderr: expect.stringContaining(sentence) });
});
