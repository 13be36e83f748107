// Lets a thread stop at a barrier and go on later, though WebAssembly cannot switch stacks. The technique is stack
// unwinding and rewinding, as in Asyncify: each function on the way to the barrier saves its locals and returns, and
// later is called again, restores them, and branches to the call that it was in.
import type { CallGraph } from '../call-graph.js';
import type { PassContext } from '../context.js';
import {
  block,
  branch,
  choose,
  constant,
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
import type { WasmFunction } from '../wasm/module.js';
import { bytesOf, closesBlock, I32, Op, opensBlock, VOID } from '../wasm/opcodes.js';
import { visitOperands, type Value } from '../wasm/operands.js';
import { checkStackLimit } from './calls.js';

export const [RUNNING, UNWINDING, REWINDING] = [0, 1, 2];

/** The globals of a thread's suspension. */
export interface Suspension {
  /** `RUNNING`, `UNWINDING` or `REWINDING`. */
  readonly state: number;
  /** The lowest saved frame. Frames are pushed below the stack pointer, innermost first. */
  readonly saved: number;
  /** The functions that may be on the stack when a thread suspends. */
  readonly functions: ReadonlySet<WasmFunction>;
}

/** The instructions of one block, and the places in them that rewinding may branch to. */
interface Sequence {
  readonly opening?: Instruction;
  readonly code: Instruction[];
  /** Each label's block ends at such a place. `calls` numbers the suspending calls that are reached from there. */
  readonly entries: { label: Instruction; calls: number[] }[];
}

/** The room that a function's saved locals take. */
export const savedBytesOf = ({ locals }: WasmFunction): number => locals.reduce((sum, type) => sum + bytesOf(type), 0);

/** Puts a dispatch on the local `resumeAt` before a sequence. Calls are numbered from 1, and 0 means no rewinding. */
function withDispatch({ code, entries }: Sequence, resumeAt: number): Instruction[] {
  if (entries.length === 0) return code;
  const targets = entries.flatMap(({ label, calls }) => calls.map(() => label));
  const dispatch = when(get(resumeAt), i32(entries[0].calls[0]), op(Op.i32Sub), branch(Op.brTable, ...targets));
  return [...entries.map(({ label }) => label).reverse(), get(resumeAt), ...dispatch, ...code];
}

/** Adds a place to rewind to at the end of a sequence. */
function addEntry({ code, entries }: Sequence, calls: number[]): void {
  entries.push({ label: block(), calls });
  code.push(end());
}

function makeResumable(
  context: PassContext,
  { state, saved }: Suspension,
  owner: WasmFunction,
  suspends: (call: Instruction) => boolean,
): void {
  const resumeAt = owner.addLocal(I32);
  const unwound = block();
  const sequences: Sequence[] = [{ code: [], entries: [] }];
  let callCount = 0;

  function addCall(sequence: Sequence, call: Instruction, values: readonly Value[]): void {
    // A branch cannot carry the operand stack, so its values wait in locals.
    const locals = values.map(({ type }, slot) => owner.temporary(type, slot));
    sequence.code.push(...locals.toReversed().map(set));
    addEntry(sequence, [++callCount]);
    sequence.code.push(i32(0), set(resumeAt), ...locals.map(get), call);
    sequence.code.push(getGlobal(state), ...when(i32(callCount), set(resumeAt), branch(Op.br, unwound)));
  }

  // LLVM leaves the operand stack empty where a block begins, so a block can be entered by a branch.
  visitOperands(context.module, owner, (instruction, operands, below) => {
    const sequence = sequences[sequences.length - 1];
    if (opensBlock(instruction.op)) sequences.push({ code: [], entries: [], opening: instruction });
    else if (closesBlock(instruction.op)) {
      sequences.pop();
      const outer = sequences[sequences.length - 1];
      const calls = sequence.entries.flatMap((entry) => entry.calls);
      if (calls.length > 0) addEntry(outer, calls);
      for (const each of [sequence.opening!, ...withDispatch(sequence, resumeAt), instruction]) outer.code.push(each);
    } else if (suspends(instruction)) addCall(sequence, instruction, [...below, ...operands]);
    else sequence.code.push(instruction);
  });

  let frameBytes = 0;
  const slots = owner.locals.map((type, local) => ({
    type,
    local,
    offset: (frameBytes += bytesOf(type)) - bytesOf(type),
  }));
  const frame = owner.addLocal(I32);
  // prettier-ignore
  owner.code = [
    getGlobal(state), ...when(
      getGlobal(saved), tee(frame), i32(frameBytes), op(Op.i32Add), setGlobal(saved),
      ...slots.flatMap(({ type, local, offset }) => [get(frame), load(type, offset), set(local)]),
    ),
    unwound, ...withDispatch(sequences[0], resumeAt), op(Op.return), end(),
    getGlobal(saved), i32(frameBytes), op(Op.i32Sub), tee(frame), setGlobal(saved),
    get(frame), ...checkStackLimit(context, getGlobal(context.globals.site)),
    ...slots.flatMap(({ type, local, offset }) => [get(frame), get(local), store(type, offset)]),
    ...owner.signature.results.map((type) => constant(type, 0)),
  ];
}

/** Defines the import `suspend`, and makes every function that may reach it resumable. */
export function addSuspension(context: PassContext, graph: CallGraph): Suspension {
  const { module, globals } = context;
  const suspend = module.functions[module.findImport('suspend')];
  const functions = new Set(module.functions.filter((each) => graph.reachedFrom(each).has(suspend)));
  const [state, saved] = ['suspension_state', 'saved_frames'].map((name) => module.addGlobal(name, i32(0)));
  const suspension = { state, saved, functions };
  if (!suspend) return suspension;

  const suspends = (call: Instruction) =>
    graph.calleesOf(call).some((callee) => callee === suspend || functions.has(callee));
  for (const owner of functions) makeResumable(context, suspension, owner, suspends);
  // The first call starts the unwinding. The second is made by the rewinding, and ends it.
  const unwind = [getGlobal(globals.stackPointer), setGlobal(saved), i32(UNWINDING), setGlobal(state)];
  suspend.imported = undefined;
  suspend.code = [getGlobal(state), ...choose(VOID, [i32(RUNNING), setGlobal(state)], unwind)];
  return suspension;
}
