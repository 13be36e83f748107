// What happens around calls: noting the calling line, and checking that the stack has room.
import type { PassContext } from '../context.js';
import { call, get, getGlobal, i32, op, setGlobal, tee, when, type Instruction } from '../wasm/instruction.js';
import type { WasmFunction } from '../wasm/module.js';
import { I32, Op } from '../wasm/opcodes.js';

/** Reports an overflow if the address on the stack is below the limit. The signed difference survives a wrap past 0. */
export function checkStackLimit({ globals, imports }: PassContext, site: Instruction): Instruction[] {
  const isBelow = [getGlobal(globals.stackLimit), op(Op.i32Sub), i32(0), op(Op.i32LtS)];
  return [...isBelow, ...when(site, call(imports.stackOverflow), op(Op.unreachable))];
}

/** Turns the imports `site` and `set_site`, through which support code reaches the calling line, into functions. */
export function defineSiteFunctions({ module, globals }: PassContext): void {
  module.defineImport('site', [getGlobal(globals.site)]);
  module.defineImport('set_site', [get(0), setGlobal(globals.site)]);
}

export function instrumentCalls(context: PassContext, owner: WasmFunction): void {
  const { module, globals } = context;
  owner.rewrite((instruction) => {
    const { op: opcode, args } = instruction;
    if (opcode === Op.globalSet && args[0] === globals.stackPointer) {
      const pointer = owner.temporary(I32);
      return [tee(pointer), ...checkStackLimit(context, context.pushSite(instruction)), get(pointer), instruction];
    }
    // C++ cleanups must not run for a JavaScript exception, which is how a program is ended.
    if (opcode === Op.catchAll && module.tags.length > 0) return [op(Op.catch, 0), op(Op.drop)];
    const callee = opcode === Op.call ? module.functions[args[0]] : undefined;
    // Hooks that the compiler calls and the support code leaves empty cost nothing this way.
    if (callee && !callee.imported && callee.code.length === 0) return callee.signature.params.map(() => op(Op.drop));
    const site = callee || opcode === Op.callIndirect || opcode === Op.unreachable ? context.siteOf(instruction) : 0;
    return site ? [i32(site), setGlobal(globals.site), instruction] : undefined;
  });
}
