/** The one version of clang that the flags, the precompiled headers and the wasm pass are written for. */
export const TOOLCHAIN = '@yowasp/clang@22.0.0-git20695-13';

/** A folder of the toolchain's virtual file system. */
export interface Tree {
  [name: string]: Tree | string | Uint8Array;
}

/** One run of clang or one of its tools. The toolchain's own headers and libraries are under /usr. */
export interface ToolRequest {
  readonly args: readonly string[];
  readonly files: Tree;
}

export interface ToolResult {
  readonly failed: boolean;
  /** Standard output. Results are written there, because the virtual file system copies a whole file at each write. */
  readonly output: Uint8Array;
  /** Standard error. */
  readonly messages: string;
}

/** How much of the toolchain has been loaded, in bytes. */
export interface Download {
  readonly loaded: number;
  readonly total: number;
}

/** The part of `@yowasp/clang` that is used. */
export interface Llvm {
  readonly Exit: new () => Error;
  runLLVM(args: string[] | undefined, files: Tree, options: object): unknown;
}

/** Joins chunks of bytes. */
export function concatenate(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    all.set(chunk, offset);
    offset += chunk.length;
  }
  return all;
}

/** Runs a tool on this thread. */
export async function runTool(llvm: Llvm, { args, files }: ToolRequest): Promise<ToolResult> {
  const output: Uint8Array[] = [];
  const messages: Uint8Array[] = [];
  let failed = false;
  try {
    await llvm.runLLVM([...args], files, {
      decodeASCII: false,
      stdout: (bytes: Uint8Array | null) => bytes && output.push(bytes.slice()),
      stderr: (bytes: Uint8Array | null) => bytes && messages.push(bytes.slice()),
      // Without a callback the package prints its progress on standard output.
      fetchProgress() {},
    });
  } catch (error) {
    const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    if (!crashed && !(error instanceof llvm.Exit)) throw error;
    if (crashed) messages.push(new TextEncoder().encode(`error: ${args[0]} could not finish: ${error.message}\n`));
    failed = true;
  }
  return { failed, output: concatenate(output), messages: new TextDecoder().decode(concatenate(messages)) };
}
