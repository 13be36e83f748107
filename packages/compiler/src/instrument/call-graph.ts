import type { Instruction } from './wasm/instruction.js';
import type { WasmFunction, WasmModule } from './wasm/module.js';
import { Op } from './wasm/opcodes.js';

/** Which functions each function may call. An indirect call may reach any function of its type whose address is taken. */
export class CallGraph {
  readonly #module: WasmModule;
  readonly #addressTaken: readonly WasmFunction[];
  readonly #reached = new Map<WasmFunction, Set<WasmFunction>>();
  readonly #callees: Map<WasmFunction, Set<WasmFunction>>;

  constructor(module: WasmModule) {
    this.#module = module;
    this.#addressTaken = module.elements.flatMap(({ functions }) => functions.map((index) => module.functions[index]));
    this.#callees = new Map(
      module.functions.map((each) => [each, new Set(each.code.flatMap((instruction) => this.calleesOf(instruction)))]),
    );
  }

  calleesOf({ op, args }: Instruction): readonly WasmFunction[] {
    if (op === Op.call) return [this.#module.functions[args[0]]];
    return op === Op.callIndirect ? this.#addressTaken.filter(({ type }) => type === args[0]) : [];
  }

  /** Every function that a call of `root` may lead to. It holds `root` only if that is recursive. */
  reachedFrom(root: WasmFunction): ReadonlySet<WasmFunction> {
    let reached = this.#reached.get(root);
    if (reached) return reached;
    this.#reached.set(root, (reached = new Set(this.#callees.get(root))));
    // A set's iterator also visits what is added on the way.
    for (const each of reached) for (const callee of this.#callees.get(each) ?? []) reached.add(callee);
    return reached;
  }
}
