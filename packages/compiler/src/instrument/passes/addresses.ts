// Makes a module relocatable: every address of static data becomes a reference to a variable.
import type { PassContext } from '../context.js';
import type { DataLayout } from '../data-layout.js';
import { get, getGlobal, i32, op, set, type Address, type Instruction } from '../wasm/instruction.js';
import type { Linking } from '../wasm/linking.js';
import type { WasmFunction, WasmModule } from '../wasm/module.js';
import { ACCESSES, Op } from '../wasm/opcodes.js';

/** Position-independent and thread-local code adds these to its addresses, which here are absolute already. */
const BASES = ['__memory_base', '__tls_base'];
/** The symbol table lists this as data, but it is an index into the table of functions. */
const TABLE_BASE = '__table_base';

/** The C library takes this symbol's address for the size of a page. Programs get Linux's size instead. */
const FIRST_PAGE_END = '__wasm_first_page_end';
const LINUX_PAGE_BYTES = 4096;

/** Gives each instruction that holds an address of static data its `address`. */
export function markAddresses(
  { functions }: WasmModule,
  { codeReferences, globals }: Linking,
  layout: DataLayout,
): void {
  const bases = BASES.map((name) => globals.get(name));
  let next = 0;
  for (const owner of functions) {
    owner.code = owner.code.map((instruction, index, code): Instruction => {
      const { position, args } = instruction;
      const isGlobal = instruction.op === Op.globalGet;
      // An address starts at most three bytes into its instruction, as it does in an atomic.
      const following = code[index + 1]?.position ?? position! + 4;
      const reference = codeReferences[next]?.position < following ? codeReferences[next++] : undefined;
      const name = reference?.symbol.name ?? '';
      if (isGlobal && (bases.includes(args[0]) || BASES.includes(name))) return { ...i32(0), position };
      if (name === FIRST_PAGE_END) return { ...i32(LINUX_PAGE_BYTES + reference!.addend), position };
      if (!reference || name === TABLE_BASE) return instruction;
      const address = layout.addressOf(reference.symbol, reference.addend);
      return isGlobal ? { ...i32(0), position, address } : { ...instruction, address };
    });
  }
}

/** Pushes an address. One in shared memory depends on the instance, since each worker has its own. */
export function pushAddress({ globals }: PassContext, address: Address): Instruction[] {
  return address.shared ? [getGlobal(globals.shared), i32(address.addend), op(Op.i32Add)] : [{ ...i32(0), address }];
}

/** Runs `code` on the address of an access, with the operands that lie above it put aside meanwhile. */
export function withAddress(owner: WasmFunction, access: Instruction, code: Instruction[]): Instruction[] {
  const locals = ACCESSES.get(access.op)!.operands.map((type, slot) => owner.temporary(type, slot + 1));
  return [...locals.toReversed().map(set), ...code, ...locals.map(get)];
}

/** Counts the addresses of `__shared__` variables from the instance's shared memory. */
export function rebaseShared(context: PassContext, owner: WasmFunction): void {
  owner.rewrite((instruction) => {
    const { address, args } = instruction;
    if (!address?.shared) return undefined;
    if (instruction.op === Op.i32Const) return pushAddress(context, address);
    const addBase = withAddress(owner, instruction, [getGlobal(context.globals.shared), op(Op.i32Add)]);
    return [...addBase, op(instruction.op, args[0], address.addend)];
  });
}
