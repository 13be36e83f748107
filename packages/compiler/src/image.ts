// A compiled module as it is cached: plain data that can be placed anywhere in a runtime's memory.

/** A line of the user's source. */
export interface Site {
  readonly file: string;
  readonly line: number;
}

/** A C++ type, as the debug information describes it. */
export interface CppType {
  /** As the source spells it, such as `const float *` or `cudaTextureObject_t`. */
  readonly name: string;
  /** The typedef names that lead to it, outermost first. */
  readonly aliases: readonly string[];
  readonly kind: 'signed' | 'unsigned' | 'boolean' | 'float' | 'pointer' | 'struct' | 'array';
  readonly bytes: number;
  readonly alignment: number;
  /** A struct's base classes, which have no name, and its data members. */
  readonly fields?: readonly { readonly name: string; readonly offset: number; readonly type: CppType }[];
  /** An array's elements. */
  readonly element?: CppType;
}

/** One parameter of a kernel. Its offset in the argument buffer is the one that `cudaSetupArgument` is given. */
export interface Parameter {
  readonly name: string;
  readonly offset: number;
  readonly type: CppType;
}

/** A `__global__` function. */
export interface KernelInfo {
  /** The mangled name, under which the host registers it. */
  readonly symbol: string;
  /** The name in the source, with its namespaces and template arguments. */
  readonly name: string;
  /** Where it is defined, as an index into `sites`. */
  readonly site: number;
  readonly parameters: readonly Parameter[];
  /** The size of its argument buffer. */
  readonly argumentBytes: number;
  /** Whether a thread can reach a barrier or a warp operation, and so needs a stack of its own. */
  readonly suspends: boolean;
  /** The stack that one thread needs, a multiple of 16. */
  readonly stackBytes: number;
  /** The total size of the static `__shared__` variables that it can reach. */
  readonly sharedBytes: number;
  /** The arguments of its `__launch_bounds__`, as text. */
  readonly launchBounds?: string;
}

/** Static data that gets an allocation of its own. */
export interface Variable {
  /** The mangled name. The first variable has none: it holds string literals and all of a host program's data. */
  readonly symbol: string;
  /** The name in the source, with its namespaces, where the debug information has it. */
  readonly name?: string;
  readonly type?: CppType;
  readonly bytes: number;
  /** A `__managed__` variable, which the host module and the device module must see at one address. */
  readonly managed: boolean;
  /** Its nonzero initial bytes: each run is copied from `start` in the image's `data` to `offset` in the variable. */
  readonly runs: readonly (readonly [offset: number, start: number, bytes: number])[];
  /** The pointers in it: the word at `offset` is to hold the address of variable `target`, plus `addend`. */
  readonly pointers: readonly (readonly [offset: number, target: number, addend: number])[];
}

/** An H100's multiprocessor has this much shared memory in all, so no launch can ask for more. */
export const MAX_DYNAMIC_SHARED_BYTES = 228 * 1024;

/** A static `__shared__` variable, at an offset from the shared memory of the instance that runs the block. */
export interface SharedVariable {
  readonly symbol: string;
  readonly name?: string;
  readonly offset: number;
  readonly bytes: number;
}

/** The shadow map has an entry for each granule of this many bytes. Every allocation starts at a multiple of it. */
export const GRANULE_BYTES = 512;

/** The `target` of a relocation that stands for the shadow map, not a variable. */
export const SHADOW_MAP = -1;

/** An address in the code: the five-byte LEB128 number at `position` is to be the address of `target`, plus `addend`. */
export type Relocation = readonly [position: number, target: number, addend: number, signed: 0 | 1];

export { AccessFlags, RED_ZONE_BYTES, STACK_ALIGNMENT } from '@subtexel/workers/internal';

/** The host part of a program, or the device part of one `.cu` file. Only `wasm` and `data` are not JSON. */
export interface Image {
  readonly side: 'host' | 'device';
  /** Whether its loads and stores consult the shadow map. */
  readonly memcheck: boolean;
  /** The module, with no data section and with its addresses still to be filled in. */
  readonly wasm: Uint8Array;
  readonly data: Uint8Array;
  readonly relocations: readonly Relocation[];
  /** Where `wasm` says whether the memory that it imports is shared. */
  readonly memoryFlagsPosition: number;
  readonly variables: readonly Variable[];
  readonly sharedVariables: readonly SharedVariable[];
  /** Where `extern __shared__` memory starts, after the static variables. */
  readonly dynamicSharedOffset: number;
  readonly kernels: readonly KernelInfo[];
  /** The lines that findings can point at. Site 0 stands for an unknown line, and has no file. */
  readonly sites: readonly Site[];
  /** The functions that it imports. */
  readonly imports: readonly { readonly module: string; readonly name: string }[];
  /** The symbols of variables that are used but defined nowhere. */
  readonly undefinedData: readonly string[];
}
