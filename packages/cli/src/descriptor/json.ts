import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { quote } from '@subtexel/core/internal';
import { textDecoderFor } from '@subtexel/io/internal';
import { InputError, problemOf } from '../shell/errors.js';

function syntaxError(name: string, text: string, error: unknown): InputError {
  if (error instanceof RangeError) return new InputError(`${name}: the JSON is nested too deeply`);
  const [, cause = 'not JSON', line = '1', column = '1'] =
    /^(.*?)\.? \((\d+):(\d+)\)$/s.exec(problemOf(error).message) ?? [];
  const excerpt = (text.split('\n')[Number(line) - 1] ?? '').slice(Math.max(0, Number(column) - 30)).trim();
  return new InputError(
    `${name}: line ${line}, column ${column}: ${cause[0].toLowerCase()}${cause.slice(1)}, near ${quote(excerpt)}`,
    'write JSON, with names and enum values in straight quotes and commas between fields',
  );
}

function valueOf(node: ValueNode, name: string): unknown {
  switch (node.type) {
    case 'Null':
      return null;
    case 'NaN':
      return NaN;
    case 'Infinity':
      return node.sign === '-' ? -Infinity : Infinity;
    case 'Array':
      return node.elements.map(({ value }) => valueOf(value, name));
    case 'Object': {
      const fields = new Map<string, unknown>();
      for (const member of node.members) {
        const field = member.name.type === 'String' ? member.name.value : member.name.name;
        if (fields.has(field)) {
          throw new InputError(
            `${name}: line ${member.loc.start.line}: ${quote(field)} is given twice`,
            'keep one of the two',
          );
        }
        fields.set(field, valueOf(member.value, name));
      }
      return Object.fromEntries(fields);
    }
    default:
      return node.value;
  }
}

/**
 * Reads JSON as people write it: with a byte-order mark or in UTF-16, with comments, trailing commas or NaN (JSON5).
 * `JSON.parse` would name no line in its errors, and would silently keep the last of two fields of one name.
 */
export function parseJson(bytes: Uint8Array, name: string): unknown {
  const text = textDecoderFor(bytes).decode(bytes).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new InputError(`${name}: is empty`);
  try {
    return valueOf(parse(text, { mode: 'json5' }).body, name);
  } catch (error) {
    throw error instanceof InputError ? error : syntaxError(name, text, error);
  }
}
