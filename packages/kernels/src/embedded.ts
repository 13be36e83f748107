const SHARED_FLAG = 2;

/**
 * Reads a WebAssembly module that the build has embedded as text. Compiled code holds no state, so all instances share
 * it: one module for shared memory, and one for unshared.
 */
export function embeddedModule(embedded: { WASM_TEXT: string; WASM_BYTES: number; MEMORY_FLAGS_OFFSET: number }) {
  const modules = new Map<boolean, Promise<WebAssembly.Module>>();

  /**
   * Each number is one of 86 characters from `(` up. A `!` before it adds 86, and a `#` adds 172. The first 256 numbers
   * are a table of byte values, and the rest are indices into it.
   */
  function readBinary(): Uint8Array<ArrayBuffer> {
    const [firstDigit, digits, once, tableLength] = [40, 86, 33, 256];
    const text = embedded.WASM_TEXT;
    const bytes = new Uint8Array(tableLength + embedded.WASM_BYTES);
    for (let from = 0, to = 0; from < text.length; to++) {
      const code = text.charCodeAt(from++);
      const value =
        (code >= firstDigit ? code : text.charCodeAt(from++) + (code === once ? digits : 2 * digits)) - firstDigit;
      bytes[to] = to < tableLength ? value : bytes[value];
    }
    return bytes.slice(tableLength);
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
