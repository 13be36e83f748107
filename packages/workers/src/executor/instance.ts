// The conventions between a module that @subtexel/compiler has instrumented and whoever instantiates it.

/** The stack pointer is always a multiple of this. */
export const STACK_ALIGNMENT = 16;
/** A function that calls no other may use this much below the stack pointer without moving it. */
export const RED_ZONE_BYTES = 128;

/** The bits of the `flags` that the imports `bad_access` and `bad_range` receive. */
export const AccessFlags = {
  Write: 1,
  Atomic: 2,
  /** The address is not a multiple of the type's alignment. Device code only. */
  Misaligned: 4,
} as const;

/** The memory that belongs to one instance alone. */
export interface InstanceMemory {
  /** The lowest address of its stack. */
  readonly stack: number;
  readonly stackBytes: number;
  /** The address of its `SharedMemory`, if it runs kernels. */
  readonly shared?: number;
}

/** A placed image, ready to run on the current thread. */
export interface ImageInstance {
  readonly exports: WebAssembly.Exports;
  /** The last of the user's lines that made a call, as an index into the image's sites. */
  site(): number;
  /** Empties the stack, which an exception that passed through the code has left in use. */
  reset(): void;
}

/** Instantiates a placed image. */
export function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  imports: WebAssembly.Imports,
  { stack, stackBytes, shared = 0 }: InstanceMemory,
): ImageInstance {
  const { exports } = new WebAssembly.Instance(module, { ...imports, env: { ...imports.env, memory } });
  const globals = exports as Record<string, WebAssembly.Global>;
  function reset(): void {
    globals.stack_pointer.value = (stack + stackBytes) & -STACK_ALIGNMENT;
    globals.stack_limit.value = stack + RED_ZONE_BYTES;
    globals.shared_base.value = shared;
  }
  reset();
  return { exports, site: () => globals.site.value, reset };
}
