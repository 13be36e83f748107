import { TOOLCHAIN, type Llvm } from './tool.js';

/** Imports the toolchain, or says why it cannot be used. It is an optional peer, so it may be absent or differ. */
export async function loadLlvm(): Promise<Llvm | string> {
  let llvm: Llvm & { version?: string };
  try {
    llvm = await import('@yowasp/clang');
  } catch (error) {
    // Node marks an absent package with this code. Any other failure, such as a lost connection, has its own cause.
    if ((error as { code?: string }).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    return 'clang, which compiles CUDA C++, is not installed';
  }
  return TOOLCHAIN.endsWith(`@${llvm.version}`) ? llvm : `@yowasp/clang ${llvm.version} is not the version that fits`;
}
