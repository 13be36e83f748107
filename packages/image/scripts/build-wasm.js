// Compiles assembly/ and embeds the result in src/generated/wasm.ts. With --names, a profiler can show function names.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildRelease, embed } from '../../kernels/scripts/compile.js';

const binary = await buildRelease(fileURLToPath(new URL('..', import.meta.url)), process.argv.includes('--names'), [
  /^assembly\//,
]);

// The module shares a runtime's memory, in which it has no place for constants of its own.
const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
await WebAssembly.instantiate(binary, { env: { memory } });
if (new Uint8Array(memory.buffer).some(Boolean)) throw new Error('The image kernels must not have static data.');

const generated = new URL('../src/generated/', import.meta.url);
mkdirSync(generated, { recursive: true });
writeFileSync(new URL('wasm.ts', generated), `// Written by scripts/build-wasm.js.\n${embed(binary)}`);
