const SHARED_FLAG = 2;

/**
 * Reads a WebAssembly module that the build has embedded as text. Compiled code holds no state, so all instances share
 * it: one module for shared memory, and one for unshared.
 */
export function embeddedModule(embedded: { WASM_TEXT: string; WASM_BYTES: number; MEMORY_FLAGS_OFFSET: number }) {
  const modules = new Map<boolean, Promise<WebAssembly.Module>>();

  /** Each byte, plus 3, is one of 86 characters from `(` up. A `!` before it adds 86, and a `#` adds 172. */
  function readBinary(): Uint8Array<ArrayBuffer> {
    const [firstDigit, digits, once, added] = [40, 86, 33, 3];
    const text = embedded.WASM_TEXT;
    const bytes = new Uint8Array(embedded.WASM_BYTES);
    for (let from = 0, to = 0; from < text.length; from++) {
      const code = text.charCodeAt(from);
      if (code >= firstDigit) bytes[to++] += code - firstDigit - added;
      else bytes[to] = code === once ? digits : 2 * digits;
    }
    return bytes;
  }

  function compile(shared: boolean): Promise<WebAssembly.Module> {
    const bytes = readBinary();
    if (shared) bytes[embedded.MEMORY_FLAGS_OFFSET] |= SHARED_FLAG;
    return WebAssembly.compile(bytes);
  }

  /** The module that can import this memory. */
  function compileFor(memory: WebAssembly.Memory): Promise<WebAssembly.Module> {
    const shared = (memory.buffer as ArrayBufferLike)[Symbol.toStringTag] === 'SharedArrayBuffer';
    const module = modules.get(shared) ?? compile(shared);
    modules.set(shared, module);
    return module;
  }

  return { readBinary, compileFor };
}
