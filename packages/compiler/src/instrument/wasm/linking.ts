// The symbol table and relocations that `wasm-ld --emit-relocs` leaves in a linked module.
import { ByteReader } from './bytes.js';
import type { WasmModule } from './module.js';

const [SEGMENT_INFO, SYMBOL_TABLE] = [5, 8];
const [FUNCTION, DATA, GLOBAL, SECTION] = [0, 1, 2, 3];
const [WEAK, UNDEFINED, EXPORTED, EXPLICIT_NAME, USED, ABSOLUTE] = [0x1, 0x10, 0x20, 0x40, 0x80, 0x200];

/** The relocation types that hold the address of data: absolute, relative to the module's base, or thread-local. */
const MEMORY_ADDRESSES = new Set([3, 4, 5, 11, 21]);
/** The index of a global. With a data symbol, that global holds the symbol's address. */
const GLOBAL_INDEX = 7;
const HAVE_ADDENDS = new Set([...MEMORY_ADDRESSES, 8, 9]);

export interface DataSymbol {
  readonly name: string;
  readonly defined: boolean;
  readonly weak: boolean;
  /** Absent if it is undefined, or a bare number that the linker made up, such as `__heap_base`. */
  readonly segment?: number;
  readonly offset: number;
  readonly bytes: number;
}

/** A place in the code or data section that holds the address of a symbol. */
export interface Reference {
  readonly position: number;
  readonly symbol: DataSymbol;
  readonly addend: number;
}

export interface Linking {
  readonly data: DataSymbol[];
  /** The defined functions. `used` marks those that have the attribute of that name and are not exported. */
  readonly functions: { name: string; index: number; used: boolean }[];
  readonly globals: Map<string, number>;
  /** The alignment of each data segment. */
  alignments: number[];
  codeReferences: Reference[];
  dataReferences: Reference[];
}

function readSymbol(reader: ByteReader, linking: Linking): DataSymbol | undefined {
  const [kind, flags] = [reader.byte(), reader.unsigned()];
  const defined = !(flags & UNDEFINED);
  if (kind === DATA) {
    const name = reader.name();
    const [segment, offset, bytes] = defined ? [reader.unsigned(), reader.unsigned(), reader.unsigned()] : [0, 0, 0];
    const placed = defined && !(flags & ABSOLUTE);
    const symbol = { name, defined, weak: Boolean(flags & WEAK), segment: placed ? segment : undefined, offset, bytes };
    linking.data.push(symbol);
    return symbol;
  }
  const index = reader.unsigned();
  const name = kind !== SECTION && (defined || flags & EXPLICIT_NAME) ? reader.name() : '';
  if (kind === GLOBAL) linking.globals.set(name, index);
  if (kind === FUNCTION && defined) linking.functions.push({ name, index, used: (flags & (USED | EXPORTED)) === USED });
  return undefined;
}

function readReferences(section: Uint8Array | undefined, symbols: readonly (DataSymbol | undefined)[]): Reference[] {
  if (!section) return [];
  const reader = new ByteReader(section);
  reader.unsigned();
  const references: Reference[] = [];
  reader.vector(() => {
    const [type, position, index] = [reader.byte(), reader.unsigned(), reader.unsigned()];
    const addend = HAVE_ADDENDS.has(type) ? reader.signed() : 0;
    const symbol = MEMORY_ADDRESSES.has(type) || type === GLOBAL_INDEX ? symbols[index] : undefined;
    if (symbol) references.push({ position, symbol, addend });
  });
  return references.sort((a, b) => a.position - b.position);
}

/** Reads a module's symbols, and every place that refers to its data. */
export function readLinking({ customSections }: WasmModule): Linking {
  const section = customSections.get('linking');
  if (!section) throw new Error('The module was linked without --emit-relocs.');
  const linking: Linking = {
    data: [],
    functions: [],
    globals: new Map(),
    alignments: [],
    codeReferences: [],
    dataReferences: [],
  };
  let symbols: (DataSymbol | undefined)[] = [];
  const sections = new ByteReader(section);
  for (sections.unsigned(); !sections.done;) {
    const id = sections.byte();
    const reader = new ByteReader(sections.take(sections.unsigned()));
    if (id === SYMBOL_TABLE) symbols = reader.vector(() => readSymbol(reader, linking));
    if (id !== SEGMENT_INFO) continue;
    linking.alignments = reader.vector(() => {
      const [_name, log2Alignment, _flags] = [reader.name(), reader.unsigned(), reader.unsigned()];
      return 2 ** log2Alignment;
    });
  }
  linking.codeReferences = readReferences(customSections.get('reloc.CODE'), symbols);
  linking.dataReferences = readReferences(customSections.get('reloc.DATA'), symbols);
  return linking;
}
