// Finds a device module's kernels, and works out what it takes to call each.
import { roundUp } from '@subtexel/core/internal';
import {
  RED_ZONE_BYTES,
  STACK_ALIGNMENT,
  type CppType,
  type KernelInfo,
  type Parameter,
  type SharedVariable,
} from '../image.js';
import type { CallGraph } from './call-graph.js';
import type { PassContext } from './context.js';
import { isSupportState } from './data-layout.js';
import { Attribute, Tag, type Entry } from './dwarf/entries.js';
import { describeType, isPassedByReference } from './dwarf/types.js';
import { savedBytesOf, type Suspension } from './passes/suspend.js';
import { ByteReader } from './wasm/bytes.js';
import type { Linking } from './wasm/linking.js';
import type { WasmFunction, WasmModule } from './wasm/module.js';
import { Op } from './wasm/opcodes.js';

/** The stack for a kernel whose depth cannot be known. A GPU gives a thread 1 KiB unless it is told otherwise. */
const RECURSION_BYTES = 16 * 1024;
/** Room for `alloca` and for aligning frames. */
const SPARE_BYTES = 256;
const LAUNCH_BOUNDS_SECTION = 'llvm.func_attr.annotate.launch_bounds';

/** A parameter that reaches the wasm function: as the scalar `direct`, or else as the address of a copy. */
export interface Argument extends Parameter {
  readonly direct?: CppType;
}

export interface Kernel {
  /** The function's index. */
  readonly index: number;
  readonly passed: readonly Argument[];
  readonly info: KernelInfo;
}

/** The scalars that make up a type, as far as is needed to tell none and one from more. */
function scalarsOf(type: CppType): CppType[] {
  if (type.fields) return type.fields.flatMap((field) => scalarsOf(field.type)).slice(0, 2);
  if (!type.element) return [type];
  const scalars = type.bytes === 0 ? [] : scalarsOf(type.element);
  return type.bytes > type.element.bytes ? [...scalars, ...scalars] : scalars;
}

/** WebAssembly's C ABI drops an empty struct, passes one that wraps a single scalar as that scalar, and copies the rest. */
function readParameters(definition: Entry): { parameters: Parameter[]; passed: Argument[]; argumentBytes: number } {
  const [parameters, passed]: [Parameter[], Argument[]] = [[], []];
  let argumentBytes = 0;
  for (const entry of definition.children.filter(({ tag }) => tag === Tag.parameter)) {
    const type = describeType(entry.type);
    const parameter = { name: entry.text(Attribute.name) ?? '', offset: roundUp(argumentBytes, type.alignment), type };
    parameters.push(parameter);
    argumentBytes = parameter.offset + type.bytes;
    const scalars = scalarsOf(type);
    if (isPassedByReference(entry.type)) passed.push(parameter);
    else if (scalars.length === 1 && scalars[0].bytes === type.bytes) passed.push({ ...parameter, direct: scalars[0] });
    else if (scalars.length > 0) passed.push(parameter);
  }
  return { parameters, passed, argumentBytes };
}

/** The size of a function's frame, which its prologue subtracts from the stack pointer. */
function frameBytesOf({ code }: WasmFunction, stackPointer: number): number {
  const index = code.findIndex(({ op, args }) => op === Op.globalGet && args[0] === stackPointer);
  return index >= 0 && code[index + 2]?.op === Op.i32Sub && code[index + 1].op === Op.i32Const
    ? code[index + 1].args[0]
    : 0;
}

/** The headers turn `__launch_bounds__` into an annotation, for which LLVM lists the functions in a section. */
function launchBoundsOf({ customSections }: WasmModule, index: number): string | undefined {
  for (const [name, bytes] of customSections) {
    if (!name.startsWith(LAUNCH_BOUNDS_SECTION)) continue;
    for (const reader = new ByteReader(bytes); !reader.done;) {
      if (reader.fixed(4) === index) return name.slice(LAUNCH_BOUNDS_SECTION.length).trim();
    }
  }
  return undefined;
}

/** Call it once the functions are resumable, and before addresses in shared memory are rebased. */
export function findKernels(
  context: PassContext,
  { functions }: Linking,
  units: readonly Entry[],
  graph: CallGraph,
  suspension: Suspension,
  sharedVariables: readonly SharedVariable[],
): Kernel[] {
  const definitions = new Map<number | undefined, Entry>();
  for (const unit of units) {
    unit.walk((entry) => {
      if (entry.tag === Tag.function) definitions.set(entry.number(Attribute.lowPc), entry);
    });
  }

  return functions.flatMap(({ name: symbol, index, used }): Kernel[] => {
    const kernel = context.module.functions[index];
    const definition = definitions.get(kernel.position);
    if (!used || !definition || symbol.includes('__subtexel')) return [];
    const { parameters, passed, argumentBytes } = readParameters(definition);
    if (passed.length !== kernel.signature.params.length) return [];

    const reached = [...new Set([kernel, ...graph.reachedFrom(kernel)])];
    const shared = new Set(reached.flatMap(({ code }) => code.map(({ address }) => address?.shared)));
    const sharedBytes = sharedVariables
      .filter((variable) => shared.has(variable) && !isSupportState(variable))
      .reduce((sum, { bytes }) => sum + bytes, 0);
    // Without recursion each function is on the stack at most once, so the sum of their frames is a bound.
    const stackBytes = reached.reduce(
      (sum, each) =>
        sum +
        frameBytesOf(each, context.globals.stackPointer) +
        (suspension.functions.has(each) ? savedBytesOf(each) : 0),
      argumentBytes +
        RED_ZONE_BYTES +
        SPARE_BYTES +
        (reached.some((each) => graph.reachedFrom(each).has(each)) ? RECURSION_BYTES : 0),
    );
    const info = {
      symbol,
      name: definition.qualifiedName ?? symbol,
      site: kernel.code.reduce((site, instruction) => site || context.siteOf(instruction), 0),
      parameters,
      argumentBytes,
      suspends: suspension.functions.has(kernel),
      stackBytes: roundUp(stackBytes, STACK_ALIGNMENT),
      sharedBytes,
      launchBounds: launchBoundsOf(context.module, index),
    };
    return [{ index, passed, info }];
  });
}
