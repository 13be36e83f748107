import { wrongArrayType } from '../diagnostics/definitions/copies.js';
import type { Call } from '../diagnostics/reporter.js';
import { COMPONENT_ARRAYS, FORMATS, type FormatName } from '../formats/table.js';

/** Read as a float, a smaller integer is under 10⁻³³ or NaN. A larger one is probably a float's bits, given on purpose. */
const PLAIN_INTEGER_LIMIT = 2 ** 27;

/** Whether the elements of a typed array were meant as numbers that the format's channels will not return. */
function isMisread(type: string, values: Float64Array, format: FormatName): boolean {
  const { component, channels } = FORMATS[format];
  const channelType = COMPONENT_ARRAYS[component];
  if (type.startsWith('Float')) {
    // A double is commonly stored as two 32-bit integers.
    const holdsDoubles = type === 'Float64Array' && channels > 1 && /^[su]32/.test(component);
    const matches = type === `${component.replace('f', 'Float')}Array`;
    return !matches && !holdsDoubles && values.some(Boolean);
  }
  if (component === 'f32') {
    const isPlain = (value: number) => Math.abs(value) < PLAIN_INTEGER_LIMIT;
    return /^(Int|Uint)32|^Int16/.test(type) && values.every(isPlain) && values.some(Boolean);
  }
  if (type === channelType.name || values.BYTES_PER_ELEMENT !== channelType.BYTES_PER_ELEMENT) return false;
  if (component === 'f16') return type === 'Int16Array' && values.some(Boolean);
  return type.startsWith('Int') && component[0] === 'u' && values.some((value) => value < 0);
}

/**
 * Warns if texels come in a typed array of another number type, since a copy moves bits and converts nothing. Bytes and
 * packed words, such as a `Uint32Array` of RGBA pixels, are taken as raw data.
 */
export function checkTexelArray(call: Call, name: string, value: unknown, format: FormatName): void {
  const { family, component } = FORMATS[format];
  if (!ArrayBuffer.isView(value) || (family !== 'plain' && family !== 'normalized')) return;
  const type = Object.prototype.toString.call(value).slice(8, -1);
  if (/^(Big|DataView|Uint8)/.test(type) || !isMisread(type, value as Float64Array, format)) return;
  call.report(wrongArrayType, { name, type, format, expected: COMPONENT_ARRAYS[component].name });
}
