// Compiles assembly/ and embeds the result in src/generated/wasm.ts, or in the file that --out names.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { hoistVectors } from './hoist-vectors.js';
import { RotateLoops } from './rotate-loops.js';
import { Specialize } from './specialize.js';

const root = fileURLToPath(new URL('..', import.meta.url));

const { values: options } = parseArgs({
  options: {
    // Keeps the function names in the binary, so that a profiler can show them.
    names: { type: 'boolean', default: false },
    quick: { type: 'boolean', default: false },
    out: { type: 'string', default: resolve(root, 'src/generated/wasm.ts') },
  },
});

/** A development build skips inlining and optimisation. Its results have the same bits, but it runs much slower. */
const isQuick = options.quick || process.env.SUBTEXEL_WASM === 'quick';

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
 * Encodes the binary as printable ASCII, for `load.ts` to decode. A byte always gets the same characters, so gzip finds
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
 * Runs the AssemblyScript compiler, and returns the one file that `flags` ask it to write.
 * @param {string[]} flags
 * @param {import('assemblyscript/transform').Transform[]} transforms
 * @param {(source: string) => string} preprocess
 */
async function compile(flags, transforms, preprocess) {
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

/** @param {string} text */
function assemble(text) {
  const module = binaryen.parseText(text);
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals);
  if (!module.validate()) throw new Error('The module is not valid once its vectors are hoisted.');
  binaryen.setDebugInfo(options.names);
  return new Uint8Array(module.emitBinary());
}

async function buildQuick() {
  const flags = ['--outFile', 'kernels.wasm', '--optimizeLevel', '0', '--shrinkLevel', '0', '--debug'];
  return new Uint8Array(await compile(flags, [], (source) => source));
}

/** The extension .wast asks for Binaryen's nested text format, which is what `hoistVectors` edits. */
async function buildRelease() {
  const text = await compile(['--textFile', 'kernels.wast', '-O3'], [new RotateLoops(), new Specialize()], expand);
  return assemble(hoistVectors(text.toString()));
}

const binary = await (isQuick ? buildQuick() : buildRelease());
const module = new WebAssembly.Module(binary);
const trace = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
const { exports } = new WebAssembly.Instance(module, { env: { memory }, trace });
/** @param {string} name */
const size = (name) => Math.ceil(/** @type {() => number} */ (exports[name])() / 64) * 64;

const bytes = Buffer.from(binary);
const memoryImport = 'env\x06memory\x02';
const generated = `// Written by scripts/build-wasm.js.
export const STATIC_BYTES: number = ${size('staticBytes')};
export const WORKSPACE_BYTES: number = ${size('workspaceBytes')};
export const TEXTURE_BYTES: number = ${size('textureBytes')};
export const MEMORY_FLAGS_OFFSET: number = ${bytes.indexOf(memoryImport) + memoryImport.length};
export const IS_QUICK_BUILD: boolean = ${isQuick};
export const WASM_BYTES: number = ${bytes.length};
export const WASM_TEXT: string = ${JSON.stringify(spell(bytes))};
`;
mkdirSync(dirname(options.out), { recursive: true });
writeFileSync(options.out, generated);
