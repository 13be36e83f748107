import {
  FETCHES,
  type ChannelDesc,
  type Extent,
  type FetchArgument,
  type FetchName,
  type ResourceType,
  type ResourceViewDesc,
  type TextureDesc,
} from '@subtexel/core';

/** A float in JSON. What JSON cannot hold is a string: `NaN`, `Infinity`, `-Infinity` or `-0`. */
export type JsonFloat = number | string;

/** The values of one argument, one for each fetch. */
export type Column = Float32Array | Int32Array;

/** A fetch's arguments by name. Beyond 1D, a gradient has one entry for each axis. */
export type Arguments<Entry> = { [Name in FetchArgument]?: Entry | { x: Entry; y: Entry; z?: Entry } };

/** One texture and a batch of fetches from it. Binary fields are base64, little-endian. */
export interface Case {
  name: string;
  resType: ResourceType;
  desc: ChannelDesc;
  extent: Extent;
  flags: number;
  numLevels: number;
  pitchInBytes: number;
  texDesc: Omit<TextureDesc, 'borderColor'> & { borderColor?: JsonFloat[] };
  resViewDesc?: ResourceViewDesc;
  fetch: FetchName;
  count: number;
  texels: string;
  args: Arguments<string>;
}

/** A case with a GPU's answer: four words for each fetch, or the name of the error that CUDA refused it with. */
export interface Recording extends Case {
  results?: string;
  error?: string;
}

/** The bytes of a base64 field. */
export function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** An array's bytes as a base64 field. */
export function encode({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  let text = '';
  for (const byte of new Uint8Array(buffer, byteOffset, byteLength)) text += String.fromCharCode(byte);
  return btoa(text);
}

/** A number as JSON can hold it. `Number` turns it back. */
export function toJsonFloat(value: number): JsonFloat {
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? value : String(value);
}

/** Converts every entry of a fetch's arguments, keeping their shape. */
export function mapArguments<From extends string | Column, To>(
  args: Arguments<From>,
  convert: (entry: From, name: string) => To,
): Arguments<To> {
  const entries = Object.entries(args).map(([name, entry]) => {
    const isVector = typeof entry === 'object' && !ArrayBuffer.isView(entry);
    return [name, isVector ? mapArguments(entry as Arguments<From>, convert) : convert(entry as From, name)];
  });
  return Object.fromEntries(entries) as Arguments<To>;
}

/** A case's arguments as typed arrays. */
export function columnsOf({ fetch, args }: Case): Arguments<Column> {
  return mapArguments(args, (base64, name) => {
    const isIndex = name === 'layer' || name === 'comp' || fetch === 'tex1Dfetch';
    return new (isIndex ? Int32Array : Float32Array)(decode(base64).buffer);
  });
}

/** The arguments of fetch `index` in CUDA's order, as a single fetch takes them. */
export function argumentsAt(fetch: FetchName, columns: Arguments<Column>, index: number): Arguments<number>['x'][] {
  const row = mapArguments(columns, (column) => column[index]);
  return FETCHES[fetch].args.map((name) => row[name]);
}
