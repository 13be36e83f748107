import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, fail, run, scratch } from './support/run.js';

const file = scratch();
for (const folder of ['work', 'data', 'include']) mkdirSync(file(folder));
const cwd = file('work');
const onPosix = test.skipIf(process.platform === 'win32');

const subtexel = (words, input) =>
  spawnSync(process.execPath, [BIN, 'run', ...words], { cwd, input, encoding: 'utf8' });

describe('a program that copies its input to the file that it is given', () => {
  file('include/status.h', '#define STATUS (BASE + ONE)');
  file(
    'work/copy.c',
    `#include <stdio.h>
    #include <status.h>
    int main(int argc, char **argv) {
      FILE *out = fopen(argv[1], "w");
      if (!out) return perror("fopen"), 9;
      for (int c; (c = getchar()) != EOF;) fputc(c, out);
      printf("%s", argv[argc - 1]);
      return STATUS;
    }`,
  );
  const flags = ['copy.c', '-I../include', '-D', 'BASE=40', '-DONE', '-std=c++17'];

  test('has its own arguments, input, output and status', () => {
    expect(subtexel([...flags, '--', 'out.txt', '--help'], 'text')).toMatchObject({ status: 41, stdout: '--help' });
    expect(readFileSync(file('work/out.txt'), 'utf8')).toBe('text');
  });

  test('reaches another folder only with --dir', () => {
    const refused = subtexel([...flags, '--', '../data/out.txt']);
    expect(refused).toMatchObject({
      status: 9,
      stderr: expect.stringMatching(/--dir .*data\nfopen: Permission denied/),
    });
    expect(existsSync(file('data/out.txt'))).toBe(false);
    expect(subtexel([...flags, '--dir', '../data', '--', file('data/out.txt')], 'text').status).toBe(41);
    expect(readFileSync(file('data/out.txt'), 'utf8')).toBe('text');
  });
});

describe('a program with two mistakes', () => {
  const source = file(
    'work/bug.cu',
    `#include <stdio.h>
__global__ void fill(int *out) { out[threadIdx.x] = 1; }
int main() {
  int *out;
  cudaMalloc(&out, 3 * sizeof(int));
  for (int i = 0; i < 3; i++) cudaMemset(out, 0, 1 << 20);
  fill<<<1, 4>>>(out);
  puts("went on");
}`,
  );

  test('goes on, and each is reported once, with its line and a fix', () => {
    const { status, stdout, stderr } = subtexel(['bug.cu']);
    expect([status, stdout]).toEqual([0, 'went on\n']);
    expect(stderr.replace(/^.*\.\.\.\n/, '').split('\n')).toEqual([
      expect.stringMatching(/^bug\.cu:6: error\[[a-z-]+\]: cudaMemset: cudaErrorInvalidValue \(1\): \w/),
      '    6 |   for (int i = 0; i < 3; i++) cudaMemset(out, 0, 1 << 20);',
      expect.stringMatching(/^ {2}help: \w/),
      expect.stringMatching(/^bug\.cu:2: error\[[a-z-]+\]: /),
      '    2 | __global__ void fill(int *out) { out[threadIdx.x] = 1; }',
      '  in kernel fill, blockIdx (0, 0, 0), threadIdx (3, 0, 0)',
      expect.stringMatching(/^ {2}help: \w/),
      '',
    ]);
  });

  test('stops at the first under --strict', async () => {
    const { status, stdout, stderr } = await run('run', source, '--strict');
    expect([status, stdout, stderr.match(/error\[/g).length]).toEqual([1, '', 1]);
  });

  test('has no finding in its kernel under --no-memcheck', () => {
    expect(subtexel(['bug.cu', '--no-memcheck']).stderr.match(/^bug\.cu:\d/gm)).toEqual(['bug.cu:6']);
  });
});

onPosix('Ctrl-C ends an endless kernel', async () => {
  file(
    'work/spin.cu',
    '#include <stdio.h>\n__global__ void spin() { for (;;); }\nint main() { puts("go"); spin<<<4, 1>>>(); }',
  );
  const child = spawn(process.execPath, [BIN, 'run', 'spin.cu', '--threads', '2'], { cwd });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

onPosix('a program ends quietly when its reader leaves', async () => {
  file('work/yes.c', '#include <stdio.h>\nint main() { for (;;) puts("y"); }');
  const child = spawn(process.execPath, [BIN, 'run', 'yes.c'], { cwd });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([141, null]);
});

test.each([
  [2, [], "missing required argument 'FILE'"],
  [2, ['a.cu', '--arch', '52'], '--arch takes sm_XX'],
  [2, ['a.cu', '--compute-capability', '9'], '--compute-capability takes X.Y'],
  [1, ['missing.cu'], 'missing.cu: there is no such file'],
  [1, ['a.cu', '--dir', 'nowhere'], 'nowhere: cannot read'],
])('status %i for %j', async (status, words, message) => expect(await fail(status, 'run', words)).toContain(message));
