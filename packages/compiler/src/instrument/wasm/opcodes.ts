// The WebAssembly instructions that clang emits without SIMD. A prefixed opcode is written as prefix · 256 + opcode.

export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
/** The type of a block that has no result. */
export const VOID = 0x40;

/** The instructions that the passes look for or write. */
export const Op = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Load: 0x28,
  i64Load: 0x29,
  i32Load8S: 0x2c,
  i32Load8U: 0x2d,
  i32Load16S: 0x2e,
  i32Load16U: 0x2f,
  i32Store: 0x36,
  i64Store: 0x37,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32Eq: 0x46,
  i32Ne: 0x47,
  i32LtS: 0x48,
  i32LtU: 0x49,
  i32LeU: 0x4d,
  i64Eqz: 0x50,
  i64Eq: 0x51,
  f32Eq: 0x5b,
  f32Ne: 0x5c,
  f32Lt: 0x5d,
  f32Ge: 0x60,
  f64Eq: 0x61,
  f64Lt: 0x63,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32Mul: 0x6c,
  i32DivS: 0x6d,
  i32RemU: 0x70,
  i32And: 0x71,
  i32Or: 0x72,
  i32Shl: 0x74,
  i32ShrU: 0x76,
  i32Rotr: 0x78,
  i64Sub: 0x7d,
  i64DivS: 0x7f,
  i64RemU: 0x82,
  f32Abs: 0x8b,
  f32Neg: 0x8c,
  f32Ceil: 0x8d,
  f32Max: 0x97,
  f64Abs: 0x99,
  i32WrapI64: 0xa7,
  f32ConvertI32S: 0xb2,
  f32ConvertI64U: 0xb5,
  i32TruncSatF32S: 0xfc00,
  i64TruncSatF32S: 0xfc04,
  i64TruncSatF64U: 0xfc07,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
  atomicFence: 0xfe03,
} as const;

/** The load and the store of a whole value of a type. */
export const loadOf = (type: number): number => Op.i32Load + (I32 - type);
export const storeOf = (type: number): number => Op.i32Store + (I32 - type);
export const bytesOf = (type: number): number => (type === I32 || type === F32 ? 4 : 8);

/** What a load, a store or an atomic does. */
export interface Access {
  readonly bytes: number;
  /** The types of the operands that follow the address. */
  readonly operands: readonly number[];
  readonly result?: number;
  readonly writes: boolean;
  readonly atomic: boolean;
}

/** Every instruction that takes one address. */
export const ACCESSES = new Map<number, Access>();

type Width = readonly [type: number, bytes: number];
const WHOLE = [I32, I64, F32, F64].map((type): Width => [type, bytesOf(type)]);
const NARROW = [...[1, 2].map((bytes): Width => [I32, bytes]), ...[1, 2, 4].map((bytes): Width => [I64, bytes])];
const ATOMIC = [...WHOLE.slice(0, 2), ...NARROW];

function defineAccesses(first: number, widths: readonly Width[], operandCount: number, hasResult: boolean): void {
  widths.forEach(([type, bytes], index) => {
    const operands = Array<number>(operandCount).fill(type);
    const result = hasResult ? type : undefined;
    ACCESSES.set(first + index, { bytes, operands, result, writes: operandCount > 0, atomic: first > 0xff });
  });
}

// Each narrow load comes twice: with sign extension and with zero extension.
defineAccesses(Op.i32Load, [...WHOLE, ...NARROW.flatMap((width) => [width, width])], 0, true);
defineAccesses(Op.i32Store, [...WHOLE, ...NARROW], 1, false);
defineAccesses(0xfe10, ATOMIC, 0, true);
defineAccesses(0xfe17, ATOMIC, 1, false);
// Add, subtract, and, or, xor and exchange; then compare-and-exchange.
for (let operation = 0; operation < 6; operation++) defineAccesses(0xfe1e + 7 * operation, ATOMIC, 1, true);
defineAccesses(0xfe48, ATOMIC, 2, true);
// Notify and the two waits.
[[I32], [I32, I64], [I64, I64]].forEach((operands, index) => {
  ACCESSES.set(0xfe00 + index, { bytes: bytesOf(operands[0]), operands, result: I32, writes: false, atomic: true });
});

/** How many values an instruction takes from the operand stack, and the type of the one that it leaves. */
export interface Effect {
  readonly operands: number;
  readonly result?: number;
}

/** The effect of each instruction whose effect does not depend on its immediates. */
export const EFFECTS = new Map<number, Effect>();

// Numeric opcodes come in runs of one signature. Each run ends where the next begins.
// prettier-ignore
const RUNS: readonly (readonly [first: number, operands: number, result: number])[] = [
  [0x41, 0, I32], [0x42, 0, I64], [0x43, 0, F32], [0x44, 0, F64], // constants
  [0x45, 1, I32], [0x46, 2, I32], [0x50, 1, I32], [0x51, 2, I32], // comparisons
  [0x67, 1, I32], [0x6a, 2, I32], [0x79, 1, I64], [0x7c, 2, I64], // integer arithmetic
  [0x8b, 1, F32], [0x92, 2, F32], [0x99, 1, F64], [0xa0, 2, F64], // float arithmetic
  [0xa7, 1, I32], [0xac, 1, I64], [0xb2, 1, F32], [0xb7, 1, F64], // conversions
  [0xbc, 1, I32], [0xbd, 1, I64], [0xbe, 1, F32], [0xbf, 1, F64], // bit casts
  [0xc0, 1, I32], [0xc2, 1, I64], // sign extensions
];
RUNS.forEach(([first, operands, result], index) => {
  for (let op = first; op < (RUNS[index + 1]?.[0] ?? 0xc5); op++) EFFECTS.set(op, { operands, result });
});
for (let op: number = Op.i32TruncSatF32S; op <= Op.i64TruncSatF64U; op++) {
  EFFECTS.set(op, { operands: 1, result: op < Op.i64TruncSatF32S ? I32 : I64 });
}
for (const [op, { operands, result }] of ACCESSES) EFFECTS.set(op, { operands: 1 + operands.length, result });
for (const op of [Op.drop, Op.localSet, Op.globalSet, Op.if, Op.brIf, Op.brTable]) EFFECTS.set(op, { operands: 1 });
for (const op of [Op.memoryCopy, Op.memoryFill]) EFFECTS.set(op, { operands: 3 });
EFFECTS.set(Op.memorySize, { operands: 0, result: I32 }).set(Op.memoryGrow, { operands: 1, result: I32 });

/** Whether an instruction starts a construct that `end` or `delegate` closes. */
export const opensBlock = (op: number): boolean => op === Op.block || op === Op.loop || op === Op.if || op === Op.try;
export const closesBlock = (op: number): boolean => op === Op.end || op === Op.delegate;
