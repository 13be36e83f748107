import type { Image, Relocation } from '../../image.js';
import { ByteWriter } from './bytes.js';
import { writeCode } from './code.js';
import type { Instruction } from './instruction.js';
import { Kind, Section, type WasmModule } from './module.js';

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const FUNCTION_TYPE = 0x60;
const HAS_MAXIMUM = 1;
const MAX_PAGES = 65536;

/** Writes a module without its data and custom sections. It imports `env.memory`, of any size. */
export function writeModule(
  module: WasmModule,
): Pick<Image, 'wasm' | 'relocations' | 'memoryFlagsPosition' | 'imports'> {
  const imported = module.functions.filter((each) => each.imported);
  const defined = module.functions.filter((each) => !each.imported);
  const newIndices = new Map([...imported, ...defined].map((each, index) => [each, index]));
  const indices = module.functions.map((each) => newIndices.get(each)!);
  const relocations: Relocation[] = [];
  let memoryFlagsPosition = 0;

  const writer = new ByteWriter();
  const code = (instructions: readonly Instruction[]) => writeCode(writer, instructions, indices, relocations);
  const section = <Item>(id: number, items: readonly Item[], writeItem: (item: Item) => void) => {
    if (items.length === 0) return;
    writer.byte(id);
    writer.sized(() => writer.vector(items, writeItem));
  };

  writer.raw(HEADER);
  section(Section.type, module.types, ({ params, results }) => {
    writer.byte(FUNCTION_TYPE);
    for (const types of [params, results]) writer.vector(types, (type) => writer.byte(type));
  });
  section(Section.import, [undefined, ...imported], (each) => {
    writer.name(each?.imported?.module ?? 'env');
    writer.name(each?.imported?.name ?? 'memory');
    writer.byte(each ? Kind.function : Kind.memory);
    if (!each) memoryFlagsPosition = writer.length;
    for (const value of each ? [each.type] : [HAS_MAXIMUM, 0, MAX_PAGES]) writer.unsigned(value);
  });
  section(Section.function, defined, ({ type }) => writer.unsigned(type));
  if (module.table) {
    writer.byte(Section.table);
    writer.sized(() => writer.raw(module.table!));
  }
  section(Section.tag, module.tags, (type) => {
    writer.byte(0);
    writer.unsigned(type);
  });
  section(Section.global, module.globals, ({ type, mutable, initial }) => {
    writer.raw([type, mutable]);
    code(initial);
  });
  section(Section.export, module.exports, ({ name, kind, index }) => {
    writer.name(name);
    writer.byte(kind);
    writer.unsigned(kind === Kind.function ? indices[index] : index);
  });
  section(Section.element, module.elements, ({ offset, functions }) => {
    writer.byte(0);
    code(offset);
    writer.vector(functions, (index) => writer.unsigned(indices[index]));
  });
  section(Section.code, defined, (each) =>
    writer.sized(() => {
      writer.vector(each.locals.slice(each.signature.params.length), (type) => writer.raw([1, type]));
      code(each.code);
    }),
  );
  return { wasm: writer.finish(), relocations, memoryFlagsPosition, imports: imported.map((each) => each.imported!) };
}
