import { existsSync, readFileSync } from 'node:fs';
import { formatNameOf, levelExtent, packedSize } from '@subtexel/core';
import { expect } from 'vitest';
import { FileError, readTexture } from '../dist/index.js';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

const samples = new URL('../../../../shared/samples/', import.meta.url);
export const samplesFolder = existsSync(samples) ? samples : undefined;

/** Strings (one byte a character), byte lists and typed arrays, one after another. */
export function join(...parts) {
  const toBuffer = (part) => {
    if (typeof part === 'string') return Buffer.from(part, 'latin1');
    return ArrayBuffer.isView(part) ? Buffer.from(part.buffer, part.byteOffset, part.byteLength) : Buffer.from(part);
  };
  return Buffer.concat(parts.map(toBuffer));
}

export const words = (...values) => Uint32Array.from(values);
export const count = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

/** The values that fixtures/make.py writes. Three channels get `opaque` as a fourth. */
export function pattern(Type, { channels = 1, depth = 1, opaque } = {}) {
  const values = [];
  for (const z of count(depth)) {
    for (const y of count(11)) {
      for (const x of count(19)) {
        const texel = count(channels).map((c) => x * 2311 + y * 7919 + z * 1237 + c * 15013);
        values.push(...(Type === Float32Array ? texel.map((value) => value / 8 - 100) : texel));
        if (channels === 3) values.push(opaque);
      }
    }
  }
  return [...Type.from(values)];
}

/** A texture as plain data, with the ids of its warnings. */
export function read(bytes, options) {
  const warnings = [];
  const host = readTexture(bytes, { onWarning: ({ id }) => warnings.push(id), ...options });
  const { desc, extent, levels, ...rest } = host;
  const size = [extent.width, extent.height, extent.depth];
  const lists = levels.map((level) => [...level]);
  return { format: formatNameOf(desc), size, values: lists[0], levels: lists, warnings, ...rest };
}

/** Whether every level has just the bytes that the texture's format and extent call for. */
export function isWhole({ desc, extent, flags, levels }) {
  const sizeOf = (level) => packedSize(formatNameOf(desc), levelExtent(extent, level, flags)).bytes;
  return levels.length > 0 && levels.every(({ byteLength }, level) => byteLength > 0 && byteLength === sizeOf(level));
}

/** The `FileError` that a call throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
  throw new Error('expected a FileError, but nothing was thrown');
}

/** Expects a file to be refused for a cause, in a message that starts with its name. */
export function expectRefusal(bytes, id, cause, options) {
  const error = errorOf(() => read(bytes, { name: 'in', ...options }));
  expect(error).toMatchObject({ id, message: expect.stringMatching(cause) });
  expect(error.message).toMatch(/^in: /);
}

/** A repeatable source of integers below a bound. */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
