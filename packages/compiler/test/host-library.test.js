// The .out files are what the same programs print when gcc builds them against glibc.

import { runProgram } from '@subtexel/compiler';
import { expect, test } from 'vitest';
import { fixture } from './support/run.js';

const run = (name, options) =>
  runProgram({ ...options, files: { ...options?.files, [name]: fixture(`host/${name}`) } });

test("random numbers, sorting and time are glibc's", async () => {
  expect(await run('libc.c')).toMatchObject({ status: 0, stdout: fixture('host/libc.out'), stderr: '' });
});

test("a page has Linux's size", async () => {
  const source =
    '#include <stdio.h>\n#include <unistd.h>\nint main() { printf("%ld %d", sysconf(_SC_PAGESIZE), getpagesize()); }';
  expect(await runProgram({ files: { 'main.c': source } })).toMatchObject({ stdout: '4096 4096', stderr: '' });
});

test('exceptions unwind, are caught by type, and can be kept and thrown again', async () => {
  expect(await run('exceptions.cpp')).toMatchObject({ status: 0, stdout: fixture('host/exceptions.out'), stderr: '' });
  const { status, stderr } = await run('exceptions.cpp', { args: ['throw'] });
  expect(status).toBe(134);
  expect(stderr).toMatch(/std::runtime_error.*nobody catches this/);
});

test('a program reads its input, arguments and files, and what it writes comes back', async () => {
  const streamed = [];
  const { files, ...result } = await run('files.cpp', {
    files: { 'data/in.txt': 'word' },
    stdin: '20 22',
    args: ['first', 'läst'],
    env: { GREETING: 'a=b' },
    onStdout: (text) => streamed.push(text),
  });
  const lines = ['word 42 läst a=b\n', '5\n', 'deep second 1 0\n'];
  expect(result).toMatchObject({ status: 0, stdout: lines.join(''), stderr: 'done\n' });
  expect(streamed).toEqual(lines);
  expect(files).toEqual({ 'out/second': new TextEncoder().encode('abcdEf') });
});

test('a program that prints for ever is ended at the limit', async () => {
  const files = { 'main.c': '#include <stdio.h>\nint main() { for (;;) puts("ab"); }' };
  const { status, stdout, stderr } = await runProgram({ files, maxOutputBytes: 7 });
  expect([status, stdout]).toEqual([153, 'ab\nab\na']);
  expect(stderr).toContain('more than 7 bytes');
});
