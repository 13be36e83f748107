// Compiles assembly/ and embeds the result in src/generated/wasm.ts, or in the file that --out names.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildQuick, buildRelease, embed } from './compile.js';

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

const binary = await (isQuick ? buildQuick(root) : buildRelease(root, options.names));
const module = new WebAssembly.Module(binary);
const trace = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
const { exports } = new WebAssembly.Instance(module, { env: { memory }, trace });
/** @param {string} name */
const size = (name) => Math.ceil(/** @type {() => number} */ (exports[name])() / 64) * 64;

const generated = `// Written by scripts/build-wasm.js.
export const STATIC_BYTES: number = ${size('staticBytes')};
export const WORKSPACE_BYTES: number = ${size('workspaceBytes')};
export const TEXTURE_BYTES: number = ${size('textureBytes')};
export const IS_QUICK_BUILD: boolean = ${isQuick};
${embed(binary)}`;
mkdirSync(dirname(options.out), { recursive: true });
writeFileSync(options.out, generated);
