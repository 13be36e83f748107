import { embeddedModule } from './embedded.js';
import type { Kernels, Tracer } from './exports.js';
import * as generated from './generated/wasm.js';

const wasm = /* @__PURE__ */ embeddedModule(generated);

/** The bytes of the kernels' module. */
export const readBinary = (): Uint8Array<ArrayBuffer> => wasm.readBinary();

/**
 * Instantiates the kernels on a memory, shared or not, that has a maximum. They own its first `STATIC_BYTES`, which
 * hold only constants, so any number of threads may load them on one memory.
 */
export async function loadKernels(memory: WebAssembly.Memory, tracer: Tracer): Promise<Kernels> {
  const instance = await WebAssembly.instantiate(await wasm.compileFor(memory), {
    env: { memory },
    trace: { ...tracer },
  });
  return instance.exports as unknown as Kernels;
}
