// Describes C++ types from their debugging information.
import { roundUp } from '@subtexel/core/internal';
import type { CppType } from '../../image.js';
import { Attribute, Tag, type Entry } from './entries.js';

const POINTER_BYTES = 4;
const BY_REFERENCE = 4;
const RECORDS = new Set<number>([Tag.struct, Tag.class, Tag.union]);
const QUALIFIERS: Partial<Record<number, string>> = { [Tag.const]: 'const', [Tag.volatile]: 'volatile' };
const ENCODINGS: Partial<Record<number, CppType['kind']>> = { 2: 'boolean', 4: 'float', 5: 'signed', 6: 'signed' };

const isAlias = ({ tag }: Entry) => tag === Tag.typedef || tag === Tag.templateAlias;
const isQualifier = ({ tag }: Entry) => tag in QUALIFIERS || tag === Tag.restrict;
const countsOf = (array: Entry) =>
  array.children.filter(({ tag }) => tag === Tag.subrange).map((range) => range.number(Attribute.count) ?? 0);

function nameOf(type: Entry | undefined): string {
  if (!type) return 'void';
  if (type.tag === Tag.pointer || type.tag === Tag.reference) {
    return `${nameOf(type.type)} ${type.tag === Tag.pointer ? '*' : '&'}`.replace('* *', '**');
  }
  if (type.tag === Tag.array) return countsOf(type).reduce((name, count) => `${name}[${count}]`, nameOf(type.type));
  if (!isQualifier(type)) return type.qualifiedName ?? 'an unnamed type';
  const [qualifier, inner] = [QUALIFIERS[type.tag], nameOf(type.type)];
  if (!qualifier) return inner;
  return inner.endsWith('*') ? `${inner} ${qualifier}` : `${qualifier} ${inner}`;
}

function describeRecord(type: Entry): Omit<CppType, 'name' | 'aliases'> {
  const members = type.children
    .filter(({ tag }) => tag === Tag.member || tag === Tag.inheritance)
    .filter((member) => !member.number(Attribute.declaration));
  const fields = members.map((member) => ({
    name: member.text(Attribute.name) ?? '',
    offset: member.number(Attribute.memberOffset) ?? 0,
    type: describeType(member.type),
  }));
  const bytes = type.number(Attribute.byteSize) ?? 0;
  let alignment = Math.max(
    type.number(Attribute.alignment) ?? 1,
    ...members.map((member, index) => member.number(Attribute.alignment) ?? fields[index].type.alignment),
  );
  // Packing is not recorded, but shows in a size that the members' alignment does not divide.
  while (roundUp(bytes, alignment) !== bytes) alignment /= 2;
  return { kind: 'struct', bytes, alignment, fields };
}

/** Describes a type. Pointers are not followed, so the description is finite. */
export function describeType(type: Entry | undefined): CppType {
  const name = nameOf(type);
  if (type && (isAlias(type) || isQualifier(type) || (type.tag === Tag.enumeration && type.type))) {
    const inner = describeType(type.type);
    const alignment = type.number(Attribute.alignment) ?? inner.alignment;
    return { ...inner, name, alignment, aliases: isAlias(type) ? [name, ...inner.aliases] : inner.aliases };
  }
  if (type && RECORDS.has(type.tag)) return { name, aliases: [], ...describeRecord(type) };
  if (type?.tag === Tag.array) {
    const element = describeType(type.type);
    const bytes = countsOf(type).reduce((product, count) => product * count, element.bytes);
    return { name, aliases: [], kind: 'array', bytes, alignment: element.alignment, element };
  }
  const bytes = type?.number(Attribute.byteSize) ?? POINTER_BYTES;
  const isNumber = type?.tag === Tag.base || type?.tag === Tag.enumeration;
  const kind = isNumber ? (ENCODINGS[type.number(Attribute.encoding) ?? 0] ?? 'unsigned') : 'pointer';
  return { name, aliases: [], kind, bytes, alignment: bytes };
}

/** Whether C++ passes a class by its address, as it does one that has a copy constructor or a destructor. */
export function isPassedByReference(type: Entry | undefined): boolean {
  if (type && (isAlias(type) || isQualifier(type))) return isPassedByReference(type.type);
  return type?.number(Attribute.callingConvention) === BY_REFERENCE;
}
