// Defines the import `resume(kernel, arguments, context)`, through which the scheduler starts or continues a thread.
import { roundUp } from '@subtexel/core/internal';
import { RED_ZONE_BYTES, STACK_ALIGNMENT } from '../../image.js';
import type { PassContext } from '../context.js';
import type { Argument, Kernel } from '../kernels.js';
import {
  block,
  branch,
  call,
  end,
  get,
  getGlobal,
  i32,
  load,
  op,
  set,
  setGlobal,
  store,
  tee,
  when,
  type Instruction,
} from '../wasm/instruction.js';
import { I32, I64, Op } from '../wasm/opcodes.js';
import { REWINDING, RUNNING, type Suspension } from './suspend.js';

const [KERNEL, ARGUMENTS, CONTEXT] = [0, 1, 2];
/** The offsets of the fields of the scheduler's `Context`. */
const [STACK, LIMIT, SAVED] = [0, 4, 8];
/** `memory.copy` calls into the engine's runtime, so shorter structs are copied word by word. */
const MAX_UNROLLED_BYTES = 256;

const addressIn = (local: number, offset: number) => [get(local), i32(offset), op(Op.i32Add)];

/** Copies a struct argument to the stack at `frame`, since a thread may change its own copy. */
function copyStruct(frame: number, { offset, type: { bytes } }: Argument): Instruction[] {
  if (bytes > MAX_UNROLLED_BYTES) {
    return [...addressIn(frame, offset), ...addressIn(ARGUMENTS, offset), i32(bytes), op(Op.memoryCopy, 0, 0)];
  }
  const words = Array.from({ length: Math.ceil(bytes / 8) }, (_, word) => offset + 8 * word);
  return words.flatMap((at) => [get(frame), get(ARGUMENTS), load(I64, at), store(I64, at)]);
}

function pushArgument(frame: number, { offset, direct }: Argument, wasmType: number): Instruction[] {
  if (!direct) return addressIn(frame, offset);
  if (direct.bytes > 2) return [get(ARGUMENTS), load(wasmType, offset)];
  const [signed, unsigned] = direct.bytes === 1 ? [Op.i32Load8S, Op.i32Load8U] : [Op.i32Load16S, Op.i32Load16U];
  return [get(ARGUMENTS), op(direct.kind === 'signed' ? signed : unsigned, 0, offset)];
}

function callKernel(
  { module, globals }: PassContext,
  state: number,
  frame: number,
  { index, passed, info }: Kernel,
): Instruction[] {
  const structs = passed.filter(({ direct }) => !direct);
  const alignment = Math.max(STACK_ALIGNMENT, ...structs.map(({ type }) => type.alignment));
  // prettier-ignore
  const copies = structs.length === 0 ? [] : [
    getGlobal(state), op(Op.i32Eqz), ...when(
      getGlobal(globals.stackPointer), i32(roundUp(info.argumentBytes + 8, alignment)), op(Op.i32Sub),
      i32(-alignment), op(Op.i32And), tee(frame), setGlobal(globals.stackPointer),
      ...structs.flatMap((each) => copyStruct(frame, each)),
    ),
  ];
  const { params } = module.functions[index].signature;
  return [...copies, ...passed.flatMap((each, position) => pushArgument(frame, each, params[position])), call(index)];
}

export function defineResume(context: PassContext, { state, saved }: Suspension, kernels: readonly Kernel[]): void {
  const { module } = context;
  const { stackPointer, stackLimit } = context.globals;
  const resume = module.functions[module.findImport('resume')];
  if (!resume) return;
  const [outerPointer, outerLimit, frame] = [I32, I32, I32].map((type) => resume.addLocal(type));
  const returned = block();
  const labels = kernels.map(block);

  resume.imported = undefined;
  // prettier-ignore
  resume.code = [
    getGlobal(stackPointer), set(outerPointer), getGlobal(stackLimit), set(outerLimit),
    get(CONTEXT), load(I32, STACK), setGlobal(stackPointer),
    get(CONTEXT), load(I32, LIMIT), i32(RED_ZONE_BYTES), op(Op.i32Add), setGlobal(stackLimit),
    get(CONTEXT), load(I32, SAVED), tee(frame), setGlobal(saved),
    i32(REWINDING), i32(RUNNING), get(frame), op(Op.select), setGlobal(state),

    returned, ...labels.toReversed(), get(KERNEL), branch(Op.brTable, ...labels, returned),
    ...kernels.flatMap((kernel) => [end(), ...callKernel(context, state, frame, kernel), branch(Op.br, returned)]),
    end(),

    // A thread that has finished leaves `stack` alone, so the next one can use the same context.
    getGlobal(state), ...when(get(CONTEXT), getGlobal(stackPointer), store(I32, STACK)),
    get(CONTEXT), getGlobal(saved), i32(0), getGlobal(state), op(Op.select), store(I32, SAVED),
    get(outerPointer), setGlobal(stackPointer), get(outerLimit), setGlobal(stackLimit),
    getGlobal(state), i32(RUNNING), setGlobal(state),
  ];
}
