import { quote } from '@subtexel/core/internal';
import { TextScanner } from '../bytes/text-scanner.js';
import { corrupt, noCudaFormat, truncated } from '../errors.js';
import { scalarOf, type ScalarType } from '../texels/scalars.js';

/** A NRRD header's fields, by their names in lower case and without spaces. */
export interface NrrdHeader {
  fields: ReadonlyMap<string, string>;
  /** The names after `data file: LIST`. */
  listedFiles: string[];
  /** What follows the header. */
  attached: Uint8Array;
}

const C_TYPE_BYTES = new Map([
  ['char', 1],
  ['short', 2],
  ['int', 4],
  ['longlong', 8],
]);

/** Splits a header into its fields. Comments and `key:=value` pairs are dropped. */
export function parseNrrdHeader(bytes: Uint8Array): NrrdHeader {
  const scanner = new TextScanner(bytes);
  const fields = new Map<string, string>();
  const listedFiles: string[] = [];
  scanner.line();
  for (let number = 2, line; (line = scanner.line()) !== ''; number++) {
    if (line === undefined) {
      if (fields.has('datafile')) break;
      throw truncated('it ends within its header, and names no data file');
    }
    if (/^LIST\b/.test(fields.get('datafile') ?? '')) listedFiles.push(line.trim());
    else if (!/^\s*(#|$)|^[^:]*:=/.test(line)) {
      const colon = line.indexOf(':');
      if (colon >= 0) fields.set(line.slice(0, colon).toLowerCase().replace(/\s/g, ''), line.slice(colon + 1).trim());
      else if (!line.includes(':=')) throw corrupt(`line ${number} of its header is no field: ${quote(line)}`);
    }
  }
  return { fields, listedFiles, attached: bytes.subarray(scanner.position) };
}

/** A field that the header must have. */
export function requiredField({ fields }: NrrdHeader, name: string): string {
  const value = fields.get(name);
  if (!value) throw corrupt(`its header has no "${name}" field`);
  return value;
}

/** The integers of a field, which must be at least `least`. */
export function integersOf(name: string, value: string, least: number): number[] {
  const words = value.split(/\s+/);
  if (words.some((word) => !/^[-+]?\d+$/.test(word) || Number(word) < least)) {
    throw corrupt(`its "${name}" field is ${quote(value)}, but needs whole numbers from ${least} up`);
  }
  return words.map(Number);
}

/** The type that any of NRRD's spellings stands for: `ushort`, `unsigned short int`, `uint16_t`. */
export function scalarTypeOf(header: NrrdHeader): ScalarType {
  const text = requiredField(header, 'type');
  const name = text.toLowerCase().replace(/\s/g, '');
  if (name === 'float' || name === 'double') return name === 'float' ? 'float32' : 'float64';
  const [, sign = '', base = '', bits] =
    /^(unsigned|u|signed)?(char|short|longlong|int)(?:int|(\d+)(?:_t)?)?$/.exec(name) ?? [];
  const type = scalarOf(sign.startsWith('u') ? 'u' : 'i', bits ? Number(bits) / 8 : (C_TYPE_BYTES.get(base) ?? 0));
  if (!type) throw noCudaFormat(`values of type ${quote(text)}`, 'save the data as integers or floats');
  return type;
}
