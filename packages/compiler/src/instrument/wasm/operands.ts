// Follows the operand stack through a function, to tell which instruction made each operand of another.
import type { Instruction } from './instruction.js';
import type { WasmFunction, WasmModule } from './module.js';
import { closesBlock, EFFECTS, I32, Op, opensBlock, VOID, type Effect } from './opcodes.js';

/** A value on the operand stack. */
export interface Value {
  readonly type: number;
  readonly producer: Instruction;
}

const NO_EFFECT: Effect = { operands: 0 };
const LEAVES_BLOCK = new Set<number>([Op.unreachable, Op.br, Op.brTable, Op.return, Op.throw, Op.rethrow]);
const STARTS_ARM = new Set<number>([Op.else, Op.catch, Op.catchAll]);

function effectOf(module: WasmModule, owner: WasmFunction, { op, args }: Instruction, stack: Value[]): Effect {
  switch (op) {
    case Op.localGet:
    case Op.localTee:
      return { operands: op === Op.localTee ? 1 : 0, result: owner.locals[args[0]] };
    case Op.globalGet:
      return { operands: 0, result: module.globals[args[0]].type };
    case Op.select:
      return { operands: 3, result: stack.at(-2)?.type ?? I32 };
    case Op.return:
      return { operands: owner.signature.results.length };
    case Op.catch:
      return { operands: 0, result: module.types[module.tags[args[0]]].params[0] };
    case Op.call:
    case Op.callIndirect: {
      const { params, results } = op === Op.call ? module.functions[args[0]].signature : module.types[args[0]];
      return { operands: params.length + (op === Op.call ? 0 : 1), result: results[0] };
    }
    default:
      return EFFECTS.get(op) ?? NO_EFFECT;
  }
}

/**
 * Calls `visit` for each instruction, with its operands and the values that lie under them. Unreachable code may have
 * fewer operands than it takes. Returns the values that the body ends with.
 */
export function visitOperands(
  module: WasmModule,
  owner: WasmFunction,
  visit: (instruction: Instruction, operands: readonly Value[], below: readonly Value[]) => void,
): readonly Value[] {
  const stack: Value[] = [];
  const blocks = [{ height: 0, type: VOID }];
  for (const instruction of owner.code) {
    const { op, args } = instruction;
    const { height, type } = blocks[blocks.length - 1];
    if (closesBlock(op) || STARTS_ARM.has(op)) stack.length = height;
    const { operands, result } = effectOf(module, owner, instruction, stack);
    visit(instruction, stack.splice(Math.max(height, stack.length - operands)), stack);

    if (result !== undefined) stack.push({ type: result, producer: instruction });
    if (LEAVES_BLOCK.has(op)) stack.length = height;
    if (opensBlock(op)) blocks.push({ height: stack.length, type: args[0] });
    if (closesBlock(op)) {
      blocks.pop();
      if (type !== VOID) stack.push({ type, producer: instruction });
    }
  }
  return stack;
}
