// The tree of debugging information entries, in DWARF version 4.
import { ByteReader } from '../wasm/bytes.js';
import type { WasmModule } from '../wasm/module.js';

export const Tag = {
  array: 0x01,
  class: 0x02,
  enumeration: 0x04,
  parameter: 0x05,
  member: 0x0d,
  pointer: 0x0f,
  reference: 0x10,
  struct: 0x13,
  typedef: 0x16,
  union: 0x17,
  inheritance: 0x1c,
  inlinedCall: 0x1d,
  subrange: 0x21,
  base: 0x24,
  const: 0x26,
  function: 0x2e,
  variable: 0x34,
  volatile: 0x35,
  restrict: 0x37,
  namespace: 0x39,
  templateAlias: 0x43,
} as const;

export const Attribute = {
  name: 0x03,
  byteSize: 0x0b,
  lineTable: 0x10,
  lowPc: 0x11,
  highPc: 0x12,
  abstractOrigin: 0x31,
  callingConvention: 0x36,
  count: 0x37,
  memberOffset: 0x38,
  declaration: 0x3c,
  encoding: 0x3e,
  specification: 0x47,
  type: 0x49,
  ranges: 0x55,
  callFile: 0x58,
  callLine: 0x59,
  linkageName: 0x6e,
  alignment: 0x88,
} as const;

const DWARF_VERSION = 4;
/** The linker gives discarded code an address from here up. */
export const DISCARDED = 0xfffffffe;

/** A reference to another entry is found when it is asked for, since that entry may come later. */
type Field = number | string | (() => Entry | undefined) | undefined;

/** One entry: a function, a variable, a type, an inlined call, or a part of one of these. */
export class Entry {
  readonly tag: number;
  readonly parent: Entry | undefined;
  readonly children: Entry[] = [];
  readonly fields = new Map<number, Field>();

  constructor(tag: number, parent: Entry | undefined) {
    this.tag = tag;
    this.parent = parent;
    parent?.children.push(this);
  }

  /** The declaration that this entry is a definition or a concrete copy of, or else the entry itself. */
  get declaration(): Entry {
    return this.#origin?.declaration ?? this;
  }

  number(attribute: number): number | undefined {
    const field = this.fields.get(attribute);
    return typeof field === 'number' ? field : undefined;
  }

  /** A string, which may be inherited from the declaration. */
  text(attribute: number): string | undefined {
    const field = this.fields.get(attribute);
    return typeof field === 'string' ? field : this.#origin?.text(attribute);
  }

  get type(): Entry | undefined {
    return this.#follow(Attribute.type) ?? this.#origin?.type;
  }

  /** Its name after the namespaces that it is declared in. */
  get qualifiedName(): string | undefined {
    const name = this.text(Attribute.name);
    const { parent } = this.declaration;
    const scope = parent?.tag === Tag.namespace ? parent.qualifiedName : undefined;
    return scope && name ? `${scope}::${name}` : (name ?? scope);
  }

  /** Calls `visit` for every entry below this one, parents first. */
  walk(visit: (entry: Entry) => void): void {
    for (const child of this.children) {
      visit(child);
      child.walk(visit);
    }
  }

  get #origin(): Entry | undefined {
    return this.#follow(Attribute.abstractOrigin) ?? this.#follow(Attribute.specification);
  }

  #follow(attribute: number): Entry | undefined {
    const field = this.fields.get(attribute);
    return typeof field === 'function' ? field() : undefined;
  }
}

interface Abbreviation {
  readonly tag: number;
  readonly hasChildren: boolean;
  readonly fields: (readonly [attribute: number, form: number])[];
}

function readAbbreviations(reader: ByteReader): Map<number, Abbreviation> {
  const abbreviations = new Map<number, Abbreviation>();
  for (let code; (code = reader.unsigned()) !== 0;) {
    const abbreviation: Abbreviation = { tag: reader.unsigned(), hasChildren: reader.byte() !== 0, fields: [] };
    for (let attribute; (attribute = reader.unsigned()) !== 0;)
      abbreviation.fields.push([attribute, reader.unsigned()]);
    reader.unsigned();
    abbreviations.set(code, abbreviation);
  }
  return abbreviations;
}

/** Reads the root entry of each compiled file. Libraries that were built with another version of DWARF are skipped. */
export function readUnits({ customSections }: WasmModule): Entry[] {
  const section = (name: string) => customSections.get(name) ?? new Uint8Array();
  const reader = new ByteReader(section('.debug_info'));
  const entries = new Map<number, Entry>();
  const referTo = (position: number) => () => entries.get(position);
  const skip = (count: number) => void reader.take(count);
  let unitStart = 0;

  const forms: Record<number, () => Field> = {
    0x01: () => reader.fixed(4), // addr
    0x03: () => skip(reader.fixed(2)), // block2
    0x04: () => skip(reader.fixed(4)), // block4
    0x05: () => reader.fixed(2), // data2
    0x06: () => reader.fixed(4), // data4
    0x07: () => reader.fixed(8), // data8
    0x08: () => reader.cString(), // string
    0x09: () => skip(reader.unsigned()), // block
    0x0a: () => skip(reader.byte()), // block1
    0x0b: () => reader.byte(), // data1
    0x0c: () => reader.byte(), // flag
    0x0d: () => reader.signed(), // sdata
    0x0e: () => new ByteReader(section('.debug_str'), reader.fixed(4)).cString(), // strp
    0x0f: () => reader.unsigned(), // udata
    0x10: () => referTo(reader.fixed(4)), // ref_addr
    0x13: () => referTo(unitStart + reader.fixed(4)), // ref4
    0x17: () => reader.fixed(4), // sec_offset
    0x18: () => skip(reader.unsigned()), // exprloc
    0x19: () => 1, // flag_present
  };

  function readTree(abbreviations: Map<number, Abbreviation>, parent?: Entry): Entry | undefined {
    const { position } = reader;
    const abbreviation = abbreviations.get(reader.unsigned());
    if (!abbreviation) return undefined;
    const entry = new Entry(abbreviation.tag, parent);
    entries.set(position, entry);
    for (const [attribute, form] of abbreviation.fields) entry.fields.set(attribute, forms[form]());
    if (abbreviation.hasChildren) while (readTree(abbreviations, entry));
    return entry;
  }

  const units: Entry[] = [];
  while (!reader.done) {
    unitStart = reader.position;
    const unitEnd = reader.fixed(4) + reader.position;
    if (reader.fixed(2) === DWARF_VERSION) {
      const abbreviations = readAbbreviations(new ByteReader(section('.debug_abbrev'), reader.fixed(4)));
      // The size of an address, which is 4.
      reader.byte();
      units.push(readTree(abbreviations)!);
    }
    reader.position = unitEnd;
  }
  return units;
}
