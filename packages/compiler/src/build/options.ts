import { refusal } from '../compile-error.js';
import { resolve } from '../paths.js';
import { STANDARDS, type Standard } from '../toolchain/flags.js';
import type { BuildProgress } from './session.js';
import type { FindFile } from './sources.js';

/** How sources are compiled. */
export interface BuildOptions {
  /** Folders to search for headers, as with `-I`. */
  readonly includeDirs?: readonly string[];
  /** Macros, as with `-D`. `true` stands for 1, and `false` for 0. */
  readonly defines?: Readonly<Record<string, string | number | bigint | boolean>>;
  /** The C++ standard: `'c++17'` by default. */
  readonly std?: Standard;
  /** What the kernels are built for, such as `'sm_52'`. It sets `__CUDA_ARCH__`. By default they suit the card. */
  readonly arch?: string;
  /** Whether every load and store is checked against the allocations. On by default. */
  readonly memcheck?: boolean;
  /** Called as each step of the build starts, and while the toolchain downloads. */
  readonly onProgress?: (progress: BuildProgress) => void;
}

/** The checked options that apply to every source file. */
export interface Settings {
  readonly standard: Standard;
  readonly includeDirs: readonly string[];
  readonly defines: readonly (readonly [name: string, value: string])[];
  /** The value of `__CUDA_ARCH__`. */
  readonly cudaArch: number;
}

/** A macro's name, perhaps with parameters. */
const MACRO_NAME = /^[A-Za-z_]\w*(\([\w\s,.]*\))?$/;

/** Headers that mark the folders of NVIDIA's toolkit and of glibc, which build files name and ours stand in for. */
const FOREIGN_HEADERS = ['crt/host_config.h', 'gnu-versions.h'];

export function settingsOf(options: BuildOptions & { readonly computeCapability?: string }, find: FindFile): Settings {
  const { includeDirs = [], defines = {}, std = 'c++17', computeCapability = '9.0' } = options;
  const { arch = `sm_${/^\d+\.\d$/.test(computeCapability) ? computeCapability.replace('.', '') : 90}` } = options;
  if (!STANDARDS.includes(std)) throw refusal(`${std} is not a known standard`, `use one of ${STANDARDS.join(', ')}`);
  const version = /^(?:sm|compute)_(\d{2,3})[af]?$/.exec(arch)?.[1];
  if (!version) throw refusal(`${arch} is not an architecture`, 'write it as for nvcc, such as sm_52');
  const badName = Object.keys(defines).find((name) => !MACRO_NAME.test(name));
  if (badName !== undefined) throw refusal(`"${badName}" cannot be a macro's name`, 'use letters, digits and _');
  return {
    standard: std,
    includeDirs: includeDirs.filter((folder) => !FOREIGN_HEADERS.some((name) => find(resolve(folder, name)))),
    defines: Object.entries(defines).map(([name, value]) => [
      name,
      String(typeof value === 'boolean' ? +value : value),
    ]),
    cudaArch: 10 * Number(version),
  };
}
