// Gives integer division, and the host's conversions from float, the results of the hardware instead of a trap.
import type { PassContext } from '../context.js';
import { call, choose, constant, get, op, set, tee, type Instruction } from '../wasm/instruction.js';
import type { WasmFunction } from '../wasm/module.js';
import { F32, F64, I32, I64, Op } from '../wasm/opcodes.js';

const INTEGER_OPS = {
  [I32]: { signedDivide: Op.i32DivS, isZero: Op.i32Eqz, equals: Op.i32Eq, subtract: Op.i32Sub },
  [I64]: { signedDivide: Op.i64DivS, isZero: Op.i64Eqz, equals: Op.i64Eq, subtract: Op.i64Sub },
};
/** −2⁶³, as signed LEB128. */
const I64_MIN: Instruction = { op: Op.i64Const, args: [], raw: Uint8Array.of(...Array<number>(9).fill(128), 127) };

/** A zero divisor is reported, and then gives all ones, as it does on a GPU. */
function guardDivision(
  context: PassContext,
  owner: WasmFunction,
  instruction: Instruction,
  type: number,
): Instruction[] {
  const { signedDivide, isZero, equals, subtract } = INTEGER_OPS[type];
  const [dividend, divisor] = [0, 1].map((slot) => owner.temporary(type, slot));
  const byZero = [context.pushSite(instruction), call(context.imports.badDivision), constant(type, -1)];
  let divide = [get(dividend), get(divisor), instruction];
  if (instruction.op === signedDivide) {
    // WebAssembly traps on the most negative number divided by −1, where a GPU wraps.
    const negate = [constant(type, 0), get(dividend), op(subtract)];
    divide = [get(divisor), constant(type, -1), op(equals), ...choose(type, negate, divide)];
  }
  return [set(divisor), set(dividend), get(divisor), op(isZero), ...choose(type, byZero, divide)];
}

/**
 * x86 converts a float that is out of range to the most negative integer. It has no conversion to a 32-bit unsigned
 * integer, so compilers convert to 64 bits and keep the low half.
 */
function convertAsX86(owner: WasmFunction, opcode: number): Instruction[] {
  const [isUnsigned, isDouble, isWide] = [1, 2, 4].map((bit) => (opcode & bit) !== 0);
  if (isUnsigned && isWide) return [op(opcode)];
  if (isUnsigned) return [...convertAsX86(owner, Op.i64TruncSatF32S + (isDouble ? 2 : 0)), op(Op.i32WrapI64)];
  const [type, magnitude, less] = isDouble ? [F64, Op.f64Abs, Op.f64Lt] : [F32, Op.f32Abs, Op.f32Lt];
  const value = owner.temporary(type);
  const inRange = [tee(value), op(magnitude), constant(type, 2 ** (isWide ? 63 : 31)), op(less)];
  const mostNegative = isWide ? I64_MIN : constant(I32, -(2 ** 31));
  return [...inRange, ...choose(isWide ? I64 : I32, [get(value), op(opcode)], [mostNegative])];
}

export function guardArithmetic(context: PassContext, owner: WasmFunction): void {
  owner.rewrite((instruction, divisor) => {
    const { op: opcode } = instruction;
    if (opcode >= Op.i32DivS && opcode <= Op.i32RemU) {
      const isSafe = divisor.op === Op.i32Const && !divisor.address && divisor.args[0] > 0;
      return isSafe ? undefined : guardDivision(context, owner, instruction, I32);
    }
    if (opcode >= Op.i64DivS && opcode <= Op.i64RemU) return guardDivision(context, owner, instruction, I64);
    const isConversion = opcode >= Op.i32TruncSatF32S && opcode <= Op.i64TruncSatF64U;
    return isConversion && context.side === 'host' ? convertAsX86(owner, opcode) : undefined;
  });
}
