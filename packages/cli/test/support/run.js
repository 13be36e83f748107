import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { decodeNpyValues, readNpyHeader, readTexture, writeNpyHeader } from '@subtexel/io';
import { afterAll, describe, expect } from 'vitest';
import { main } from '../../dist/index.js';

export const BIN = fileURLToPath(new URL('../../dist/bin.js', import.meta.url));
export const SAMPLES = fileURLToPath(new URL('../../../../../shared/samples/', import.meta.url));

/** Tests on other projects' files, which not every checkout has beside it. */
export function describeWithSamples(name, body) {
  if (!existsSync(SAMPLES)) console.warn(`skipping "${name}": no sample files at ${SAMPLES}`);
  describe.skipIf(!existsSync(SAMPLES))(name, body);
}

/** A stream that keeps what is written to it in `text`. */
export function recorder(fields = {}) {
  const stream = new Writable({
    decodeStrings: false,
    write(part, _encoding, done) {
      stream.text += part;
      done();
    },
  });
  return Object.assign(stream, { text: '', ...fields });
}

/** Runs the command in this process. Arrays are flattened, and numbers spelled out. */
export async function run(...words) {
  const [stdout, stderr] = [recorder(), recorder()];
  const status = await main(words.flat().map(String), { stdout, stderr });
  return { status, stdout: stdout.text, stderr: stderr.text };
}

/** Runs a command that must succeed, and returns what it printed. */
export async function succeed(...words) {
  const { status, stdout, stderr } = await run(...words);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Runs a command that must fail with `status` and print no result, and returns its complaint. */
export async function fail(status, ...words) {
  const result = await run(...words);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining('error: ') });
  expect(result.stderr).not.toMatch(/\n\s+at |undefined|\[object/);
  return result.stderr;
}

/** Runs a command with `--json`, whatever its status. */
export async function runJson(...words) {
  const { status, stdout } = await run(...words, '--json');
  return { exit: status, ...JSON.parse(stdout) };
}

/** A folder that goes away with the test file. `file(name, content?)` gives a path in it, and writes any content. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'subtexel-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

/** The bytes of a .npy file of a typed array. */
export function npy(values, shape = [values.length]) {
  const type = values.constructor.name.replace('Array', '').replace('Big', '').toLowerCase();
  return Buffer.concat([
    writeNpyHeader(type, shape),
    new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
  ]);
}

export function readNpy(path) {
  const bytes = readFileSync(path);
  const header = readNpyHeader(bytes);
  return {
    type: header.type,
    shape: header.shape,
    values: [...decodeNpyValues(header, bytes.subarray(header.dataOffset))],
  };
}

export function readPicture(path) {
  const { extent, levels, sourceChannels, desc } = readTexture(readFileSync(path));
  return { size: [extent.width, extent.height], channels: sourceChannels, bits: desc.x, values: [...levels[0]] };
}

/** CSV output as rows of numbers. */
export function rowsOf(csv) {
  return csv
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split(',').map(Number));
}

/** Numbers from 0 to 1 that a seed decides. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
