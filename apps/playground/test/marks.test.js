import { expect, test } from 'vitest';
import { marksOfMessages } from '../src/compiler-worker/marks.js';
import { splitArguments } from '../src/shared/code.js';

test('a compiler’s message is marked on the editor’s line that it is about, or that led to it', () => {
  const messages = [
    "main.cu:3:5: error: use of undeclared identifier 'x'",
    '    3 |   x = "main.cu:9:1: error: no";',
    'main.cu:7: error: Thrust is not supported',
    '  help: write the loop as a kernel',
    '/subtexel/include/fetch.h:40:3: error: static assertion failed',
    'main.cu:12:9: note: in instantiation of tex2D<double> requested here',
    'other.cpp:5:1: warning: unused',
    'In file included from main.cu:2:',
    "./shapes.h:8:1: fatal error: 'absent.h' file not found",
  ];
  expect(marksOfMessages(messages.join('\n'))).toEqual([
    { line: 3, severity: 'error', message: "use of undeclared identifier 'x'" },
    { line: 7, severity: 'error', message: 'Thrust is not supported', help: 'write the loop as a kernel' },
    { line: 12, severity: 'error', message: 'static assertion failed' },
    { line: 2, severity: 'error', message: "'absent.h' file not found" },
  ]);
});

test('arguments are split at blanks, except in quotes', () => {
  expect(splitArguments(` -n 3  "my photo.pgm" --name='a b' '' `)).toEqual([
    '-n',
    '3',
    'my photo.pgm',
    '--name=a b',
    '',
  ]);
});
