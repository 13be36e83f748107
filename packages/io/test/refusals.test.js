import { expect, test } from 'vitest';
import { checkFileStart, readTexture } from '../dist/index.js';
import { dds, ktx2, nifti, npy, nrrd } from './builders.js';
import { count, errorOf, expectRefusal, fixture, join, words } from './helpers.js';

test.each([
  ['TGA', 'a.TGA', join([0, 0, 2], count(30))],
  ['TGA', 'a', join(count(30), 'TRUEVISION-XFILE.\0')],
  ['Analyze', 'a.hdr', join(words(348), new Uint8Array(344))],
  ['.hdr and .img', 'a.hdr', join(words(348), new Uint8Array(340), 'ni1\0')],
  ['.img half', 'a.img', join(count(30))],
  ['DICOM', 'IM0001', join(new Uint8Array(128), 'DICM')],
  ['MetaImage', 'a.mhd', join('ObjectType = Image\n')],
  ['JPEG XL', 'a.jpg', join('\xff\n', count(9))],
  ['Git LFS', 'a.png', join('version https://git-lfs.github.com/spec/v1\n')],
])('names %s in %s', (title, name, bytes) => {
  const error = errorOf(() => readTexture(bytes, { name }));
  expect(error).toMatchObject({ id: 'unsupported', message: expect.stringContaining(title), help: expect.any(String) });
});

test('names texel formats that CUDA lacks', () => {
  expectRefusal(ktx2({ format: 1000156002, size: [1, 1], levels: [[0]] }), 'no-cuda-format', /YUV/);
  expectRefusal(dds({ dx10: [103, 3, 0, 1], size: [1, 1], data: [0] }), 'no-cuda-format', /YUV/);
});

test.each([
  ['.npy', npy('<f4', '20000, 20000', [])],
  ['NRRD', nrrd({ sizes: '40000 40000' })],
  ['NIfTI', nifti({ dims: [2000, 2000, 400], data: [] })],
  ['PGM', join('P5 40000 40000 255\n')],
  ['DDS', dds({ dx10: [61, 3, 0, 1], size: [40000, 40000], data: [] })],
  ['KTX2', ktx2({ format: 9, size: [40000, 40000], levels: [[]], sizes: [16e8] })],
  ['raw', join([1]), { shape: '40000x40000', type: 'uchar' }],
])('a huge %s is refused from its start, in the words of the caller', (_, start, options) => {
  const error = errorOf(() => checkFileStart(start, 16e8, { ...options, optionNames: { maxBytes: '--max-mib' } }));
  expect(error).toMatchObject({ id: 'too-large', help: expect.stringMatching(/raise --max-mib$/) });
  expect(() => checkFileStart(start, 16e8, { ...options, maxBytes: 2e9 })).not.toThrow();
});

test.each(['baseline.jpg', 'int16-stack.tif', 'int16-gzip.nrrd', 'version-2.nii.gz', 'bottom-up.ktx2'])(
  'the start of %s passes',
  (name) => {
    const file = fixture(name);
    expect(() => checkFileStart(file.subarray(0, -30), file.length, { name })).not.toThrow();
  },
);
