import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { artifact, keyOf } from '../src/cache/artifact.js';
import { pack, unpack } from '../src/cache/pack.js';
import { MemoryStore } from '../src/cache/store.js';
import { DiskStore } from '../src/platform/disk-store.js';

function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'subtexel-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filled = (length, value) => new Uint8Array(length).fill(value);

test('plain data with bytes survives packing', () => {
  const value = { name: 'ü', parts: [filled(3, 1), { inner: filled(0, 0) }, filled(2, 9)], count: 2 };
  expect(unpack(pack(value))).toEqual(value);
  expect(unpack(pack([Buffer.from([4, 5])]))).toEqual([Uint8Array.of(4, 5)]);
});

test('a key depends on where one input ends and the next begins', async () => {
  expect(await keyOf([filled(1, 0), filled(2, 0)])).not.toBe(await keyOf([filled(2, 0), filled(1, 0)]));
});

test('an artifact is made once, even when two builds ask together, and a failure is not kept', async () => {
  const store = new MemoryStore(100);
  let calls = 0;
  const make = async () => (++calls === 1 ? Promise.reject(new Error('first')) : filled(2, calls));
  const [a, b] = [await artifact(store, 'inputs', make), await artifact(store, 'inputs', make)];
  await expect(a.bytes()).rejects.toThrow('first');
  expect(await Promise.all([a.bytes(), b.bytes()])).toEqual([filled(2, 2), filled(2, 2)]);
  expect(await b.bytes()).toEqual(filled(2, 2));
});

test('in memory, the entry used least recently goes first', async () => {
  const store = new MemoryStore(20);
  for (const key of ['a', 'b']) await store.set(key, filled(10, 1));
  await store.get('a');
  await store.set('c', filled(10, 1));
  expect([await store.get('a'), await store.get('b')]).toEqual([filled(10, 1), undefined]);
});

test.each([
  ['cut', (bytes) => bytes.subarray(0, 60)],
  ['emptied', (bytes) => bytes.subarray(0, 0)],
  ['changed', (bytes) => bytes.fill(0, 70, 71)],
])('a file that was %s counts as missing', async (_, damage) => {
  const folder = scratch();
  const [store, key] = [new DiskStore(folder), await keyOf(1)];
  await store.set(key, filled(100, 7));
  expect(await store.get(key)).toEqual(filled(100, 7));
  const file = path.join(folder, readdirSync(folder)[0]);
  writeFileSync(file, damage(readFileSync(file)));
  expect(await store.get(key)).toBeUndefined();
});

test('writers that race leave one whole file', async () => {
  const folder = scratch();
  const key = await keyOf(1);
  await Promise.all([1, 2, 3, 4].map((value) => new DiskStore(folder).set(key, filled(1 << 20, value))));
  expect(new Set(await new DiskStore(folder).get(key)).size).toBe(1);
  expect(readdirSync(folder)).toHaveLength(1);
});

test('past its limit the folder loses its oldest entries, and never a file of the user', async () => {
  const folder = scratch();
  writeFileSync(path.join(folder, 'notes.txt'), filled(1000, 1));
  const store = new DiskStore(folder, 300);
  const keys = await Promise.all([1, 2, 3].map(keyOf));
  for (const [age, key] of keys.entries()) {
    await store.set(key, filled(100, 1));
    utimesSync(path.join(folder, `${key}.subtexel`), age, age);
  }
  expect(readdirSync(folder).sort()).toEqual([`${keys[1]}.subtexel`, `${keys[2]}.subtexel`, 'notes.txt'].sort());
});

test('a folder that cannot be written is no error', async () => {
  const file = path.join(scratch(), 'file');
  writeFileSync(file, '');
  const [store, key] = [new DiskStore(path.join(file, 'cache')), await keyOf(1)];
  await store.set(key, filled(4, 1));
  expect(await store.get(key)).toEqual(filled(4, 1));
});
