// A GPU's float arithmetic gives one NaN, 0x7fffffff, where a processor's keeps payloads and signs. Testing after every
// operation would be slow, so a result is tested only where its bits can be seen: in a store, a call or a bit cast.
import { get, op, set, tee, when, type Instruction } from '../wasm/instruction.js';
import type { WasmFunction, WasmModule } from '../wasm/module.js';
import { F32, Op } from '../wasm/opcodes.js';
import { visitOperands } from '../wasm/operands.js';

const GPU_NAN: Instruction = { op: Op.f32Const, args: [], raw: Uint8Array.of(0xff, 0xff, 0xff, 0x7f) };

const isArithmetic = ({ op }: Instruction) => op >= Op.f32Abs && op <= Op.f32Max;
const writesLocal = ({ op }: Instruction) => op === Op.localSet || op === Op.localTee;
const readsLocal = ({ op }: Instruction) => op === Op.localGet || op === Op.localTee;

function isNeverNan({ op, raw }: Instruction): boolean {
  if (op === Op.f32Const) return !Number.isNaN(new Float32Array(new Uint8Array(raw!).buffer)[0]);
  return op >= Op.f32ConvertI32S && op <= Op.f32ConvertI64U;
}

/** Whether an instruction does the same for every NaN. */
function ignoresPayload(instruction: Instruction): boolean {
  const { op } = instruction;
  const isComparison = op >= Op.f32Eq && op <= Op.f32Ge;
  return isArithmetic(instruction) || isComparison || (op >= Op.i32TruncSatF32S && op <= Op.i64TruncSatF64U);
}

export function canonicaliseNans(module: WasmModule, owner: WasmFunction): void {
  if (!owner.code.some(isArithmetic)) return;
  const uses: [producer: Instruction, consumer: Instruction][] = [];
  const results = visitOperands(module, owner, (consumer, operands) => {
    for (const { type, producer } of operands) if (type === F32) uses.push([producer, consumer]);
  });
  for (const { producer } of results) uses.push([producer, op(Op.return)]);

  // A local that only ever holds results of arithmetic can be tested when it is read. One that may also hold a loaded
  // value, whose payload must survive, has to be tested when it is written.
  const deferred = owner.locals.map((type, local) => type === F32 && local >= owner.signature.params.length);
  const isUntested = (producer: Instruction) =>
    isArithmetic(producer) || (readsLocal(producer) && deferred[producer.args[0]]);
  const defers = (consumer: Instruction) => writesLocal(consumer) && deferred[consumer.args[0]];
  for (let changed = true; changed;) {
    changed = false;
    for (const [producer, consumer] of uses) {
      if (!defers(consumer) || isUntested(producer) || isNeverNan(producer)) continue;
      deferred[consumer.args[0]] = false;
      changed = true;
    }
  }

  const tested = new Set<Instruction>();
  for (const [producer, consumer] of uses) {
    if (isUntested(producer) && !ignoresPayload(consumer) && !defers(consumer)) tested.add(producer);
  }
  const value = owner.temporary(F32);
  const test = () => [tee(value), get(value), op(Op.f32Ne), ...when(GPU_NAN, set(value)), get(value)];
  owner.rewrite((instruction) => (tested.has(instruction) ? [instruction, ...test()] : undefined));
}
