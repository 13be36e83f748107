// Checks each load and store against the shadow map, as AddressSanitizer does. `loader/shadow-map.ts` has its format.
import { AccessFlags, GRANULE_BYTES, SHADOW_MAP } from '../../image.js';
import type { PassContext } from '../context.js';
import {
  block,
  branch,
  call,
  choose,
  end,
  get,
  i32,
  op,
  set,
  tee,
  when,
  type Instruction,
} from '../wasm/instruction.js';
import type { WasmFunction } from '../wasm/module.js';
import { ACCESSES, I32, Op, VOID, type Access } from '../wasm/opcodes.js';
import { visitOperands } from '../wasm/operands.js';
import { pushAddress, withAddress } from './addresses.js';
import type { RaceChecks } from './race-checks.js';

/** Turns the address on the stack into its entry in the shadow map: how many bytes of its granule may be used. */
const LOAD_SHADOW: readonly Instruction[] = [
  i32(Math.log2(GRANULE_BYTES)),
  op(Op.i32ShrU),
  i32(1),
  op(Op.i32Shl),
  { ...op(Op.i32Load16U, 1, 0), address: { target: SHADOW_MAP, addend: 0, room: 0 } },
];

const flagsOf = ({ writes, atomic }: Access) => (writes ? AccessFlags.Write : 0) | (atomic ? AccessFlags.Atomic : 0);

const offsetInGranule = (local: number) => [get(local), i32(GRANULE_BYTES - 1), op(Op.i32And)];

/** Adds a function of an address and a size, which walks the granules of that range and says whether all are open. */
function addRangeTest({ module }: PassContext): number {
  const [index, test] = module.addFunction([I32, I32], [I32]);
  const [address, bytes, stop, open] = [0, 1, test.addLocal(I32), test.addLocal(I32)];
  const loop = op(Op.loop, VOID);
  const answer = (value: number) => when(i32(value), op(Op.return));
  // prettier-ignore
  test.code = [
    get(bytes), op(Op.i32Eqz), ...answer(1),
    // `stop` is the range's end, counted from the start of the current granule.
    ...offsetInGranule(address), get(bytes), op(Op.i32Add), tee(stop), get(bytes), op(Op.i32LtU), ...answer(0),
    loop,
    get(stop), get(address), ...LOAD_SHADOW, tee(open), op(Op.i32LeU), ...answer(1),
    get(open), i32(GRANULE_BYTES), op(Op.i32Ne), ...answer(0),
    get(address), i32(GRANULE_BYTES), op(Op.i32Add), set(address),
    get(stop), i32(GRANULE_BYTES), op(Op.i32Sub), set(stop),
    branch(Op.br, loop),
    end(), op(Op.unreachable),
  ];
  return index;
}

/** Adds the slow path of an access. It calls `bad_access`, unless the access is good and only spans two granules. */
function addSlowPath({ module, imports }: PassContext, rangeTest: number): number {
  const [index, slow] = module.addFunction([I32, I32, I32, I32, I32], [I32]);
  const [address, bytes, flags, site, alignmentMask] = [0, 1, 2, 3, 4];
  // prettier-ignore
  const report = (moreFlags: number) => [
    get(address), get(bytes), get(flags), i32(moreFlags), op(Op.i32Or), get(site), call(imports.badAccess),
  ];
  // prettier-ignore
  slow.code = [
    get(address), get(alignmentMask), op(Op.i32And), ...when(...report(AccessFlags.Misaligned), op(Op.return)),
    get(address), get(bytes), call(rangeTest), ...choose(I32, [get(address)], report(0)),
  ];
  return index;
}

/** With an access's shadow entry on the stack and its address in `local`, tests whether it needs the slow path. */
function isSuspect(local: number, bytes: number, alignment: number): Instruction[] {
  if (alignment < bytes || bytes === 1) return [...offsetInGranule(local), i32(bytes), op(Op.i32Add), op(Op.i32LtU)];
  // Both sides are counted in elements. Rotating moves a misaligned address's low bits to the top, so one comparison
  // tests both bounds and alignment.
  const shift = i32(Math.log2(bytes));
  return [shift, op(Op.i32ShrU), ...offsetInGranule(local), shift, op(Op.i32Rotr), op(Op.i32LeU)];
}

/** Checks the accesses of the functions that it is given. */
export class MemoryChecks {
  readonly #context: PassContext;
  readonly #races: RaceChecks | undefined;
  readonly #rangeTest: number;
  readonly #slowPath: number;

  constructor(context: PassContext, races?: RaceChecks) {
    this.#context = context;
    this.#races = races;
    this.#rangeTest = addRangeTest(context);
    this.#slowPath = addSlowPath(context, this.#rangeTest);
  }

  check(owner: WasmFunction): void {
    const code: Instruction[] = [];
    const inLibrary = !owner.code.some((instruction) => this.#context.siteOf(instruction));
    visitOperands(this.#context.module, owner, (instruction, [base]) => {
      const { op: opcode, position, address } = instruction;
      const access = ACCESSES.get(opcode);
      // A variable's own address with nothing added, as in `threadIdx.x`, is known to be good.
      const isConstant = base?.producer.op === Op.i32Const && base.producer.args[0] === 0 && !base.producer.address;
      if (position === undefined) code.push(instruction);
      else if (opcode === Op.memoryCopy || opcode === Op.memoryFill)
        code.push(...this.#checkRanges(owner, instruction));
      else if (!access) code.push(instruction);
      else if (isConstant && address && address.room >= access.bytes)
        code.push(...this.#noteAccess(instruction, pushAddress(this.#context, address), access), instruction);
      else code.push(...this.#checkAccess(owner, instruction, access, inLibrary));
    });
    owner.code = code;
  }

  #noteAccess(instruction: Instruction, address: Instruction[], access: Access): Instruction[] {
    return this.#races?.note(instruction, address, flagsOf(access)) ?? [];
  }

  #checkAccess(owner: WasmFunction, instruction: Instruction, access: Access, inLibrary: boolean): Instruction[] {
    const context = this.#context;
    const [log2Alignment, offset] = instruction.args;
    const local = owner.temporary(I32);
    const addend = instruction.address ? pushAddress(context, instruction.address) : offset ? [i32(offset)] : [];
    // The C library scans a string a word at a time, and its last word may reach past the end of the allocation.
    const scansString = inLibrary && instruction.op === Op.i32Load;
    const bytes = scansString ? 1 : access.bytes;
    // A host processor takes any alignment, so only device code is held to its type's.
    const alignment = context.side === 'device' && !scansString ? 2 ** log2Alignment : 1;
    const facts = [get(local), i32(bytes), i32(flagsOf(access)), context.pushSite(instruction), i32(alignment - 1)];
    // prettier-ignore
    const check = [
      ...addend, ...(addend.length > 0 ? [op(Op.i32Add)] : []),
      tee(local), ...LOAD_SHADOW, ...isSuspect(local, bytes, alignment),
      ...when(...facts, call(this.#slowPath), set(local)),
      ...this.#noteAccess(instruction, [get(local)], access),
      get(local),
    ];
    return [...withAddress(owner, instruction, check), op(instruction.op, log2Alignment, 0)];
  }

  #checkRanges(owner: WasmFunction, instruction: Instruction): Instruction[] {
    const context = this.#context;
    const [destination, source, bytes] = [0, 1, 2].map((slot) => owner.temporary(I32, slot));
    const skipped = block();
    // prettier-ignore
    const check = (address: number, flags: number) => [
      get(address), get(bytes), call(this.#rangeTest), op(Op.i32Eqz), ...when(
        get(address), get(bytes), i32(flags), context.pushSite(instruction), call(context.imports.badRange),
        op(Op.i32Eqz), branch(Op.brIf, skipped),
      ),
    ];
    // prettier-ignore
    return [
      set(bytes), set(source), set(destination), skipped,
      ...(instruction.op === Op.memoryCopy ? check(source, 0) : []), ...check(destination, AccessFlags.Write),
      get(destination), get(source), get(bytes), instruction, end(),
    ];
  }
}
