import type { Kernels, Tracer } from './exports.js';
import { MEMORY_FLAGS_OFFSET, WASM_BASE64 } from './generated/wasm.js';

const SHARED_FLAG = 2;

/** Compiled code holds no state, so all instances share it: one module for shared memory, one for unshared. */
const modules = new Map<boolean, Promise<WebAssembly.Module>>();

function compile(shared: boolean): Promise<WebAssembly.Module> {
  const text = atob(WASM_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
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
