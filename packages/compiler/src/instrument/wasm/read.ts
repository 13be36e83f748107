// Reads what wasm-ld writes for a static link with imported memory. It is no reader of modules in general.
import { ByteReader } from './bytes.js';
import { readCode } from './code.js';
import { Kind, Section, WasmFunction, WasmModule } from './module.js';

const HEADER_BYTES = 8;

function readImport(reader: ByteReader, module: WasmModule): void {
  const imported = { module: reader.name(), name: reader.name() };
  const kind = reader.byte();
  if (kind === Kind.function) {
    const type = reader.unsigned();
    module.functions.push(Object.assign(new WasmFunction(type, module.types[type]), { imported }));
  } else if (kind === Kind.memory) {
    const hasMaximum = reader.byte() & 1;
    for (let limit = 0; limit <= hasMaximum; limit++) reader.unsigned();
  } else if (kind === Kind.tag) {
    // A program is one module, so the tag of C++ exceptions can be its own.
    reader.byte();
    module.tags.push(reader.unsigned());
  } else throw new Error(`The linked module imports ${imported.name}, which is not a function.`);
}

function readBody(reader: ByteReader, defined: WasmFunction): void {
  reader.unsigned();
  defined.position = reader.position;
  reader.vector(() => {
    const [count, type] = [reader.unsigned(), reader.byte()];
    for (let local = 0; local < count; local++) defined.addLocal(type);
  });
  defined.code = readCode(reader);
}

function readSection(id: number, reader: ByteReader, module: WasmModule): void {
  const readTypes = () => reader.vector(() => reader.byte());
  const each = (readItem: () => unknown) => void reader.vector(readItem);
  /** Skips a field that is zero in everything that the linker writes. */
  const skipZero = (field: string) => {
    if (reader.byte() !== 0) throw new Error(`The linked module has an unexpected ${field}.`);
  };

  switch (id) {
    case Section.custom:
      return void module.customSections.set(reader.name(), reader.bytes.subarray(reader.position));
    case Section.type:
      return each(() => {
        reader.byte();
        module.types.push({ params: readTypes(), results: readTypes() });
      });
    case Section.import:
      return each(() => readImport(reader, module));
    case Section.function:
      return each(() => {
        const type = reader.unsigned();
        module.functions.push(new WasmFunction(type, module.types[type]));
      });
    case Section.table:
      module.table = reader.bytes;
      return;
    case Section.tag:
      return each(() => {
        skipZero('kind of tag');
        module.tags.push(reader.unsigned());
      });
    case Section.global:
      return each(() =>
        module.globals.push({ type: reader.byte(), mutable: reader.byte(), initial: readCode(reader) }),
      );
    case Section.export:
      return each(() => module.exports.push({ name: reader.name(), kind: reader.byte(), index: reader.unsigned() }));
    case Section.element:
      return each(() => {
        skipZero('kind of table segment');
        module.elements.push({ offset: readCode(reader), functions: reader.vector(() => reader.unsigned()) });
      });
    case Section.code: {
      let next = module.functions.findIndex(({ imported }) => !imported);
      module.codeBytes = reader.bytes.length;
      return each(() => readBody(reader, module.functions[next++]));
    }
    case Section.data:
      return each(() => {
        skipZero('kind of data segment');
        readCode(reader);
        const bytes = reader.take(reader.unsigned());
        module.segments.push({ position: reader.position - bytes.length, bytes });
      });
  }
}

/** Reads a linked module. */
export function readModule(bytes: Uint8Array): WasmModule {
  const module = new WasmModule();
  for (const reader = new ByteReader(bytes, HEADER_BYTES); !reader.done;) {
    const id = reader.byte();
    readSection(id, new ByteReader(reader.take(reader.unsigned())), module);
  }
  return module;
}
