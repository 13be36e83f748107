export type { BuildOptions } from './build/options.js';
export type { BuildProgress } from './build/session.js';
export { CompileError } from './compile-error.js';
export type { ExecuteOptions } from './execute.js';
export type { Finding, KernelThread, Place } from './findings.js';
export { formatFinding } from './format-finding.js';
export {
  prepareProgram,
  runProgram,
  type PreparedProgram,
  type ProgramResult,
  type RunProgramOptions,
} from './run-program.js';
export type { Standard } from './toolchain/flags.js';
export { compile, type CompiledModule, type CompileOptions } from './compile.js';
