import { readFileSync } from 'node:fs';
import { runProgram } from '@subtexel/compiler';

/** The text of a file under fixtures/. */
export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** Runs `source` as main.cu on one thread. `options.files` adds headers and data. */
export const runSource = (source, options = {}) =>
  runProgram({ threads: 1, ...options, files: { ...options.files, 'main.cu': source } });
