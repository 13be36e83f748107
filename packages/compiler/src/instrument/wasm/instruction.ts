// Instructions as the passes see them, and short names for writing new ones.
import { bytesOf, F32, I32, I64, loadOf, Op, storeOf, VOID } from './opcodes.js';

/** The address of static data, which is known only once the image is placed. */
export interface Address {
  /** An index into the image's variables, or `SHADOW_MAP`. Ignored if `shared` is set. */
  readonly target: number;
  readonly addend: number;
  /** The `__shared__` variable that it points into. The addend then counts from the start of shared memory. */
  readonly shared?: object;
  /** How many bytes from this address on are known to belong to its variable. */
  readonly room: number;
}

/** One instruction of a function's body. */
export interface Instruction {
  readonly op: number;
  /** Its immediates: an index, an `i32` constant, a block's type, or an access's log2 of alignment and its offset. */
  readonly args: readonly number[];
  /** The encoded value of a constant that is not an `i32`. */
  readonly raw?: Uint8Array;
  /** The instructions that open the blocks it branches to. Depths are found again on writing, so passes can add blocks. */
  readonly targets?: readonly Instruction[];
  /** What an `i32.const`, or the offset of an access, stands for. */
  readonly address?: Address;
  /** Where it lay in the code section. An instruction that a pass wrote has none, and later passes do not check it. */
  readonly position?: number;
}

/** The target of a branch out of the function's body. */
export const FUNCTION_BODY: Instruction = { op: Op.block, args: [] };

const bare = new Map<number, Instruction>();

/** Instructions with no immediates are shared, since a large program's checks would make millions of them. */
export function op(code: number, ...args: number[]): Instruction {
  if (args.length > 0) return { op: code, args };
  if (!bare.has(code)) bare.set(code, { op: code, args });
  return bare.get(code)!;
}

export const i32 = (value: number): Instruction => op(Op.i32Const, value);
export const get = (local: number): Instruction => op(Op.localGet, local);
export const set = (local: number): Instruction => op(Op.localSet, local);
export const tee = (local: number): Instruction => op(Op.localTee, local);
export const getGlobal = (global: number): Instruction => op(Op.globalGet, global);
export const setGlobal = (global: number): Instruction => op(Op.globalSet, global);
export const call = (index: number): Instruction => op(Op.call, index);
export const block = (): Instruction => op(Op.block, VOID);
export const end = (): Instruction => op(Op.end);
export const load = (type: number, offset: number): Instruction => op(loadOf(type), 0, offset);
export const store = (type: number, offset: number): Instruction => op(storeOf(type), 0, offset);

export function branch(code: number, ...targets: Instruction[]): Instruction {
  return { op: code, args: [], targets };
}

/** Runs `body` if the value on the stack is not zero. */
export function when(...body: Instruction[]): Instruction[] {
  return [op(Op.if, VOID), ...body, end()];
}

/** Leaves a value of `type` from one of two bodies, chosen by the value on the stack. */
export function choose(type: number, ifTrue: Instruction[], ifFalse: Instruction[]): Instruction[] {
  return [op(Op.if, type), ...ifTrue, op(Op.else), ...ifFalse, end()];
}

/** A constant of any type. An `i64` must lie between −64 and 63, which is what one byte encodes. */
export function constant(type: number, value: number): Instruction {
  if (type === I32) return i32(value);
  if (type === I64) return { op: Op.i64Const, args: [], raw: Uint8Array.of(value & 127) };
  const { buffer } = type === F32 ? Float32Array.of(value) : Float64Array.of(value);
  return { op: type === F32 ? Op.f32Const : Op.f64Const, args: [], raw: new Uint8Array(buffer, 0, bytesOf(type)) };
}
