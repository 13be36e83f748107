// A linked module in a form that the passes can change.
import type { Instruction } from './instruction.js';
import { I32 } from './opcodes.js';

export interface Signature {
  readonly params: readonly number[];
  readonly results: readonly number[];
}

/** A function: imported while it has `imported`, and otherwise defined by its code. */
export class WasmFunction {
  readonly type: number;
  readonly signature: Signature;
  imported?: { readonly module: string; readonly name: string };
  /** The types of its parameters, and then of its other locals. */
  readonly locals: number[];
  code: Instruction[] = [];
  /** Where its body began in the code section. */
  position = -1;
  readonly #temporaries = new Map<number, number>();

  constructor(type: number, signature: Signature) {
    this.type = type;
    this.signature = signature;
    this.locals = [...signature.params];
  }

  addLocal(type: number): number {
    return this.locals.push(type) - 1;
  }

  /** Replaces each instruction for which `replace` returns others. */
  rewrite(replace: (instruction: Instruction, previous: Instruction) => readonly Instruction[] | undefined): void {
    const { code } = this;
    this.code = [];
    for (let index = 0; index < code.length; index++) {
      const replacement = replace(code[index], code[index - 1]);
      if (replacement) this.code.push(...replacement);
      else this.code.push(code[index]);
    }
  }

  /** A local for a short sequence of instructions, which all such sequences share. `slot` tells several apart. */
  temporary(type: number, slot = 0): number {
    const key = 256 * slot + type;
    if (!this.#temporaries.has(key)) this.#temporaries.set(key, this.addLocal(type));
    return this.#temporaries.get(key)!;
  }
}

export interface Global {
  readonly type: number;
  readonly mutable: number;
  readonly initial: readonly Instruction[];
}

/** The kinds of thing that a module imports and exports. */
export const Kind = { function: 0, table: 1, memory: 2, global: 3, tag: 4 } as const;

/** The ids of a module's sections. */
export const Section = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
  tag: 13,
} as const;

/** Functions keep their indices here as more are added; writing puts the imports first and renumbers the calls. */
export class WasmModule {
  readonly types: Signature[] = [];
  readonly functions: WasmFunction[] = [];
  readonly globals: Global[] = [];
  readonly exports: { name: string; kind: number; index: number }[] = [];
  /** The type of each exception tag. */
  readonly tags: number[] = [];
  /** The table section, which no pass changes. */
  table?: Uint8Array;
  /** The functions whose address is taken, and where they go in the table. */
  readonly elements: { offset: Instruction[]; functions: number[] }[] = [];
  /** The data segments, each with the position of its bytes in the data section. */
  readonly segments: { position: number; bytes: Uint8Array }[] = [];
  codeBytes = 0;
  readonly customSections = new Map<string, Uint8Array>();

  addFunction(params: number[], results: number[]): [index: number, added: WasmFunction] {
    const type = this.types.push({ params, results }) - 1;
    const added = new WasmFunction(type, this.types[type]);
    return [this.functions.push(added) - 1, added];
  }

  /** Imports a function of `count` integers from the module `subtexel`. */
  addImport(name: string, count: number, results: number[] = []): number {
    const [index, added] = this.addFunction(Array<number>(count).fill(I32), results);
    added.imported = { module: 'subtexel', name };
    return index;
  }

  /** The index of an import from the module `subtexel`, or −1. */
  findImport(name: string): number {
    return this.functions.findIndex(({ imported }) => imported?.module === 'subtexel' && imported.name === name);
  }

  /** Turns an import from the module `subtexel`, if there is one of this name, into a function with this body. */
  defineImport(name: string, code: Instruction[]): void {
    const declared = this.functions[this.findImport(name)];
    if (declared) Object.assign(declared, { imported: undefined, code });
  }

  /** Adds a mutable integer, and exports it under `name`. */
  addGlobal(name: string, initial: Instruction): number {
    const index = this.globals.push({ type: I32, mutable: 1, initial: [initial] }) - 1;
    this.exports.push({ name, kind: Kind.global, index });
    return index;
  }
}
