import { applyFix, channelDescOf, checkDescriptor } from '@subtexel/core';
import { expect, test } from 'vitest';
import { readRuns } from '../api-replay/recordings.js';
import { toExtent, toFlags } from '../api-replay/scope.js';

const plain = { desc: channelDescOf('float1'), extent: { width: 16, height: 16 } };

/** A recorded creation as a descriptor, unless its result depends on a pointer. */
function descriptorOf({ resDesc, texDesc, resViewDesc, texObject }) {
  const { resType, array, mipmap, devPtr, desc, width, height, pitchInBytes, sizeInBytes } = resDesc ?? {};
  const given = array ?? mipmap;
  if (texObject === null || (!given && !['device', 'big'].includes(devPtr))) return undefined;
  const resource = given
    ? { ...given, extent: toExtent(given.extent), flags: toFlags(given.flags) }
    : { desc, extent: { width, height }, pitchInBytes, sizeInBytes };
  return { resType, ...resource, texDesc, resViewDesc };
}

const recorded = readRuns('create-texture-object.jsonl.gz')
  .flat()
  .filter((line) => line.group && descriptorOf(line))
  .map((line) => ({ descriptor: descriptorOf(line), status: line.result }));

test('it gives the recorded status', () => {
  expect(recorded.length).toBeGreaterThan(3500);
  expect(recorded.filter(({ descriptor, status }) => checkDescriptor(descriptor).status !== status)).toEqual([]);
});

test('each fix removes its mistake, and following fixes comes to an end', () => {
  const fixedIds = new Set();
  for (const { descriptor } of recorded) {
    let current = descriptor;
    const messages = [];
    for (;;) {
      const { error, warnings } = checkDescriptor(current);
      const report = error ?? warnings[0];
      if (!report?.fix) break;
      expect(messages, JSON.stringify(descriptor)).not.toContain(report.message);
      messages.push(report.message);
      fixedIds.add(report.id);
      current = applyFix(current, structuredClone(report.fix));
    }
  }
  expect(fixedIds.size).toBeGreaterThanOrEqual(14);
});

test('it sizes a texture too large to allocate', () => {
  const volume = { desc: channelDescOf('float4'), extent: { width: 1024, height: 1024, depth: 1024 } };
  expect(checkDescriptor(volume)).toEqual({ status: 'cudaSuccess', warnings: [], bytes: 2 ** 34 });
});

test.each([
  [{ texDesc: { addressMode: ['cudaAddressModeClamp', 'cudaAddressModeMirror'] } }, 'wrap-without-normalized-coords'],
  [{ resType: 'cudaResourceTypeMipmappedArray', numLevels: 3 }, 'mip-clamp-at-zero'],
  [{ extent: { width: 4 }, texDesc: { filterMode: 1, addressMode: [3, 3] } }, 'border-blends-into-1d'],
  [{ resType: 'cudaResourceTypePitch2D', pitchInBytes: 32 }, 'row-wider-than-pitch'],
])('it warns of %j', (fields, id) => {
  expect(checkDescriptor({ ...plain, ...fields }).warnings.map((warning) => warning.id)).toEqual([id]);
});

test('any JSON gets a verdict', () => {
  const junk = [null, 'x', -1, 1.5, [], [[]], { a: 1 }, true];
  const descriptors = junk.flatMap((value) => [
    value,
    ...['resType', 'desc', 'extent', 'flags', 'texDesc', 'resViewDesc'].map((field) => ({
      ...plain,
      [field]: value ?? 'x',
    })),
  ]);
  for (const descriptor of descriptors)
    expect(checkDescriptor(descriptor).error?.help, JSON.stringify(descriptor)).toBeTruthy();
});
