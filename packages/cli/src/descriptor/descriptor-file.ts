import { channelDescOf, FORMATS, type FormatName, type TextureDescriptor } from '@subtexel/core';
import { quote } from '@subtexel/core/internal';
import { readBytes } from '../files/input-file.js';
import { InputError } from '../shell/errors.js';
import { parseJson } from './json.js';

/** The newest version of the descriptor file format. A file without `version` is of version 1. */
export const DESCRIPTOR_VERSION = 1;

const MAX_BYTES = 16 << 20;

/** What a line of a recording has besides the descriptor, so that such a line can be used as it is. */
const RECORDING_FIELDS = ['name', 'fetch', 'count', 'texels', 'args', 'results'];

const NOT_FINITE: unknown[] = ['NaN', 'Infinity', '-Infinity'];

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function checkVersion(version: unknown, name: string): void {
  if (version === DESCRIPTOR_VERSION) return;
  const isNewer = Number.isInteger(version) && Number(version) > DESCRIPTOR_VERSION;
  throw new InputError(
    `${name}: version is ${JSON.stringify(version)}, but this release reads descriptor version ${DESCRIPTOR_VERSION}`,
    isNewer ? 'update subtexel' : `write "version": ${DESCRIPTOR_VERSION}, or leave it out`,
  );
}

function channelDescNamed(format: string, name: string): TextureDescriptor['desc'] {
  const known = [format, `${format}1`].find((spelling) => Object.hasOwn(FORMATS, spelling));
  if (known) return channelDescOf(known as FormatName);
  throw new InputError(
    `${name}: desc is ${quote(format)}, which is no format`,
    `use one of ${Object.keys(FORMATS).join(', ')}`,
  );
}

/** Reads a descriptor file's bytes. The fields are not yet checked; `checkDescriptor` takes any values. */
export function parseDescriptor(bytes: Uint8Array, name: string): Partial<TextureDescriptor> {
  const json = parseJson(bytes, name);
  if (!isObject(json)) {
    throw new InputError(`${name}: a descriptor is one JSON object`, 'write { "desc": …, "extent": …, "texDesc": … }');
  }
  const { version = 1, ...fields } = json;
  checkVersion(version, name);
  for (const field of RECORDING_FIELDS) delete fields[field];

  if (typeof fields.desc === 'string') fields.desc = channelDescNamed(fields.desc, name);
  if (Array.isArray(fields.extent) && fields.extent.length <= 3) {
    const [width = 0, height = 0, depth = 0] = fields.extent;
    fields.extent = { width, height, depth };
  }
  // Strict JSON has no NaN or infinity, so recordings and `check --json` spell them as strings.
  if (isObject(fields.texDesc) && Array.isArray(fields.texDesc.borderColor)) {
    fields.texDesc.borderColor = fields.texDesc.borderColor.map((value) =>
      NOT_FINITE.includes(value) ? Number(value) : value,
    );
  }
  for (const field of ['desc', 'extent', 'texDesc']) {
    const value = fields[field];
    const isNullPointer = field === 'texDesc' && value === null;
    if (value !== undefined && !isObject(value) && !isNullPointer) {
      throw new InputError(`${name}: ${field} is ${quote(JSON.stringify(value))}, but must be an object`);
    }
  }
  return fields;
}

/** Reads a descriptor file. */
export async function readDescriptor(path: string): Promise<Partial<TextureDescriptor>> {
  return parseDescriptor(await readBytes(path, MAX_BYTES), path);
}
