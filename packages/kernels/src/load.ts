import type { Kernels, Tracer } from './exports.js';
import { MEMORY_FLAGS_OFFSET, WASM_BYTES, WASM_TEXT } from './generated/wasm.js';

const SHARED_FLAG = 2;

/** Compiled code holds no state, so all instances share it: one module for shared memory, one for unshared. */
const modules = new Map<boolean, Promise<WebAssembly.Module>>();

/** Decodes the embedded wasm. Each byte is one of 86 characters from `(` up. A `!` before it adds 86, and a `#` adds 172. */
export function readBinary(): Uint8Array<ArrayBuffer> {
  const [firstDigit, digits, once] = [40, 86, 33];
  const bytes = new Uint8Array(WASM_BYTES);
  for (let from = 0, to = 0; from < WASM_TEXT.length; from++) {
    const code = WASM_TEXT.charCodeAt(from);
    if (code >= firstDigit) bytes[to++] += code - firstDigit;
    else bytes[to] = code === once ? digits : 2 * digits;
  }
  return bytes;
}

function compile(shared: boolean): Promise<WebAssembly.Module> {
  const bytes = readBinary();
  if (shared) bytes[MEMORY_FLAGS_OFFSET] |= SHARED_FLAG;
  return WebAssembly.compile(bytes);
}

/**
 * Instantiates the kernels on a memory, shared or not, that has a maximum. They own its first `STATIC_BYTES`, which
 * hold only constants, so any number of threads may load them on one memory.
 */
export async function loadKernels(memory: WebAssembly.Memory, tracer: Tracer): Promise<Kernels> {
  const shared = (memory.buffer as ArrayBufferLike)[Symbol.toStringTag] === 'SharedArrayBuffer';
  const module = modules.get(shared) ?? compile(shared);
  modules.set(shared, module);
  const instance = await WebAssembly.instantiate(await module, { env: { memory }, trace: { ...tracer } });
  return instance.exports as unknown as Kernels;
}
