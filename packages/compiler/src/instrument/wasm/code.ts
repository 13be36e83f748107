// A function's instructions, from and to their binary encoding.
import type { Relocation } from '../../image.js';
import type { ByteReader, ByteWriter } from './bytes.js';
import { FUNCTION_BODY, type Instruction } from './instruction.js';
import { ACCESSES, closesBlock, EFFECTS, Op, opensBlock } from './opcodes.js';

const NOP = 0x01;
const BRANCHES = new Set<number>([Op.br, Op.brIf, Op.rethrow, Op.delegate]);

/** How many unsigned LEB128 immediates follow each opcode that has only those. */
const IMMEDIATES = new Map<number, number>([
  ...[...EFFECTS.keys(), NOP, Op.unreachable, Op.else, Op.end, Op.return, Op.catchAll, Op.select].map(
    (code) => [code, 0] as const,
  ),
  ...[Op.block, Op.loop, Op.if, Op.try, Op.catch, Op.throw, Op.call, Op.localGet, Op.localSet, Op.localTee]
    .map((code): number => code)
    .concat(Op.globalGet, Op.globalSet, Op.memorySize, Op.memoryGrow, Op.memoryFill, Op.atomicFence)
    .map((code) => [code, 1] as const),
  ...[...ACCESSES.keys(), Op.callIndirect, Op.memoryCopy].map((code) => [code, 2] as const),
]);

function readInstruction(reader: ByteReader, open: Instruction[]): Instruction {
  const { position } = reader;
  let op = reader.byte();
  if (op >= 0xfc) op = (op << 8) | reader.unsigned();
  // `delegate` counts its depth from outside the block that it closes.
  if (closesBlock(op)) open.pop();
  const readTarget = () => open[open.length - 1 - reader.unsigned()];

  if (BRANCHES.has(op)) return { op, args: [], position, targets: [readTarget()] };
  if (op === Op.brTable) return { op, args: [], position, targets: [...reader.vector(readTarget), readTarget()] };
  if (op === Op.i32Const) return { op, args: [reader.signed()], position };
  if (op === Op.i64Const) {
    reader.unsigned();
    return { op, args: [], position, raw: reader.bytes.subarray(position + 1, reader.position) };
  }
  if (op === Op.f32Const || op === Op.f64Const) {
    return { op, args: [], position, raw: reader.take(op === Op.f32Const ? 4 : 8) };
  }
  const count = IMMEDIATES.get(op);
  if (count === undefined) throw new Error(`The WebAssembly instruction 0x${op.toString(16)} is not supported.`);
  const args: number[] = [];
  while (args.length < count) args.push(reader.unsigned());
  return { op, args, position };
}

/** Reads a body up to its final `end`, which is left out. */
export function readCode(reader: ByteReader): Instruction[] {
  const code: Instruction[] = [];
  const open = [FUNCTION_BODY];
  for (;;) {
    const instruction = readInstruction(reader, open);
    if (open.length === 0) return code;
    if (opensBlock(instruction.op)) open.push(instruction);
    code.push(instruction);
  }
}

/** Writes a body and its final `end`. Each address is left blank, and noted in `relocations`. */
export function writeCode(
  writer: ByteWriter,
  code: readonly Instruction[],
  functionIndices: readonly number[],
  relocations: Relocation[],
): void {
  const open = [FUNCTION_BODY];
  for (const instruction of code) {
    const { op, args, raw, targets, address } = instruction;
    if (op > 0xff) writer.byte(op >> 8);
    writer.byte(op & 0xff);
    if (closesBlock(op)) open.pop();
    if (opensBlock(op)) open.push(instruction);

    if (targets) {
      if (op === Op.brTable) writer.unsigned(targets.length - 1);
      for (const target of targets) writer.unsigned(open.length - 1 - open.lastIndexOf(target));
    } else if (address) {
      if (op !== Op.i32Const) writer.unsigned(args[0]);
      relocations.push([writer.padded(), address.target, address.addend, op === Op.i32Const ? 1 : 0]);
    } else if (raw) writer.raw(raw);
    else if (op === Op.i32Const) writer.signed(args[0]);
    else if (op === Op.call) writer.unsigned(functionIndices[args[0]]);
    else for (const value of args) writer.unsigned(value);
  }
  writer.byte(Op.end);
}
