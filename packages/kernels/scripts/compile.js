// Compiles AssemblyScript to a module that imports its memory. packages/image builds its own kernels with this too.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { hoistVectors } from './hoist-vectors.js';
import { RotateLoops } from './rotate-loops.js';
import { Specialize } from './specialize.js';

const FLAGS = [
  ['--noAssert', '--runtime', 'stub', '--use', 'abort='],
  ['--enable', 'simd', '--importMemory', '--noExportMemory', '--maximumMemory', '65536'],
  // These two warn of 64-bit pointers and of vectors passed to JavaScript, and there are neither.
  ['--disableWarning', '112', '--disableWarning', '201'],
].flat();

/**
 * Linters reject decorators on functions, so the source marks them with `@inline` at the end of a doc comment.
 * @param {string} source
 */
function expand(source) {
  return source.replaceAll(/@inline\s*\*\//g, '*/ @inline');
}

/**
 * Encodes bytes as printable ASCII, for `embedded.ts` to decode. A byte always gets the same characters, so gzip finds
 * the repeats that base64 would hide, and the bundle is a sixth smaller.
 * @param {Uint8Array} bytes
 */
function spell(bytes) {
  return Array.from(
    bytes,
    (byte) => ['', '!', '#'][Math.floor(byte / 86)] + String.fromCharCode(40 + (byte % 86)),
  ).join('');
}

/**
 * The 256 byte values from the most frequent down, followed by each byte's place among them. The frequent bytes are
 * then the ones that `spell` gives a single character.
 * @param {Uint8Array} bytes
 */
function rankByFrequency(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const values = Uint8Array.from(counts.keys()).sort((a, b) => counts[b] - counts[a] || a - b);
  return Buffer.concat([values, bytes.map((byte) => values.indexOf(byte))]);
}

/**
 * Runs the AssemblyScript compiler, and returns the one file that `flags` ask it to write.
 * @param {string} root
 * @param {string[]} flags
 * @param {import('assemblyscript/transform').Transform[]} transforms
 * @param {(source: string) => string} preprocess
 */
async function compile(root, flags, transforms, preprocess) {
  /** @type {string | Uint8Array} */
  let output = '';
  const { error } = await asc.main(['assembly/index.ts', '--baseDir', root, ...flags, ...FLAGS], {
    stderr: process.stderr,
    transforms,
    readFile(name, directory) {
      const path = resolve(directory, name);
      return existsSync(path) ? preprocess(readFileSync(path, 'utf8')) : null;
    },
    writeFile(_name, contents) {
      output = contents;
    },
  });
  if (error) throw error;
  return Buffer.from(output);
}

/**
 * @param {string} text
 * @param {boolean} keepsNames
 */
function assemble(text, keepsNames) {
  const module = binaryen.parseText(text);
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals);
  if (!module.validate()) throw new Error('The module is not valid once its vectors are hoisted.');
  // A name starts with its source file, so this puts similar code within reach of gzip's window.
  module.runPasses(['reorder-functions-by-name']);
  binaryen.setDebugInfo(keepsNames);
  return new Uint8Array(module.emitBinary());
}

/**
 * Compiles the assembly/ folder under `root` without inlining or optimisation.
 * @param {string} root
 */
export async function buildQuick(root) {
  const flags = ['--outFile', 'kernels.wasm', '--optimizeLevel', '0', '--shrinkLevel', '0', '--debug'];
  return new Uint8Array(await compile(root, flags, [], (source) => source));
}

/**
 * Compiles the assembly/ folder under `root`. The extension .wast asks for Binaryen's nested text format, which is what
 * `hoistVectors` edits.
 * @param {string} root
 * @param {boolean} keepsNames
 * @param {RegExp[]} [hotSources] The sources whose loops are rotated.
 */
export async function buildRelease(root, keepsNames, hotSources) {
  const text = await compile(
    root,
    ['--textFile', 'kernels.wast', '-O3'],
    [new RotateLoops(hotSources), new Specialize()],
    expand,
  );
  return assemble(hoistVectors(text.toString()), keepsNames);
}

/**
 * The TypeScript declarations that embed a binary, which `embeddedModule` reads.
 * @param {Uint8Array} binary
 */
export function embed(binary) {
  const memoryImport = 'env\x06memory\x02';
  return `export const MEMORY_FLAGS_OFFSET: number = ${Buffer.from(binary).indexOf(memoryImport) + memoryImport.length};
export const WASM_BYTES: number = ${binary.length};
export const WASM_TEXT: string = ${JSON.stringify(spell(rankByFrequency(binary)))};
`;
}
