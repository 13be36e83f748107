import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { nifti, nrrd, tiff } from './builders.js';
import { count, expectRefusal, fixture, join, read } from './helpers.js';

/** Pages of one texel each, which holds the page's index. */
const stack = (description, pages, tags) =>
  tiff(...count(pages).map((page) => ({ 256: 1, 257: 1, data: [page], ...(!page && { 270: description, ...tags }) })));
const ome = (pixels, content = '') =>
  `<?xml version="1.0"?><OME UUID="urn:a"><Image><Pixels ${pixels}>${content}</Pixels></Image></OME>`;

describe('ImageJ', () => {
  test('channels are channels', () => {
    const values = count(240).flatMap(() => [100, 9000]);
    expect(read(fixture('imagej-hyperstack.tif'))).toMatchObject({ format: 'ushort2', size: [8, 6, 5], values });
  });

  test('a stack of one directory has all its slices', () => {
    const file = fixture('imagej-one-directory.tif');
    expect(read(file)).toMatchObject({ size: [8, 6, 5], values: count(240), warnings: [] });
    expectRefusal(file.subarray(0, -2), 'truncated', /strip 0/);
    expectRefusal(stack('ImageJ=1\nimages=4000000000\n', 1), 'truncated', /4000000000 images/);
  });

  const series = stack('ImageJ=1\nimages=12\nchannels=2\nslices=3\nframes=2\nunit=micron\nspacing=3\n', 12, {
    282: [4, 1],
    283: [2, 1],
  });

  test('a series gives its first frame with a notice, or the one asked for', () => {
    const spacing = { x: 0.25, y: 0.5, z: 3, unit: 'µm' };
    expect(read(series)).toMatchObject({ values: count(6), frames: 2, spacing, warnings: ['ignored-data'] });
    expect(read(series, { frame: 1 })).toMatchObject({ size: [1, 1, 3], values: count(6, 6), warnings: [] });
    expectRefusal(series, 'bad-option', /--frame is 2, .* 2 frames/, { frame: 2, optionNames: { frame: '--frame' } });
    expectRefusal(series, 'bad-option', /whole number/, { frame: 0.5 });
  });

  test('a series of flat images is a volume, unless a frame is asked for', () => {
    const movie = stack('ImageJ=1\nimages=3\nframes=3\n', 3);
    expect(read(movie)).toMatchObject({ size: [1, 1, 3], warnings: [] });
    expect(read(movie, { frame: 2 })).toMatchObject({ size: [1, 1, 0], values: [2] });
  });

  test('more than four channels are read one at a time', () => {
    const file = stack('ImageJ=1\nimages=10\nchannels=5\nslices=2\n', 10);
    expectRefusal(file, 'no-cuda-format', /5 channels/);
    expect(read(file, { channel: 4 })).toMatchObject({ format: 'uchar1', values: [4, 9] });
  });

  test('a straight calibration is reported', () => {
    expect(read(stack('ImageJ=1\ncf=0\nc0=-128.0\nc1=1.0\n', 1)).rescale).toEqual({ slope: 1, intercept: -128 });
  });
});

describe('OME', () => {
  const sizes = 'SizeC="2" SizeZ="2" SizeT="2"';

  test.each([
    ['XYCZT', [4, 5, 6, 7]],
    ['XYZCT', [4, 6, 5, 7]],
    ['XYTZC', [1, 5, 3, 7]],
  ])('follows the order %s', (order, values) => {
    const file = stack(ome(`DimensionOrder="${order}" ${sizes}`, '<TiffData IFD="0" PlaneCount="8"/>'), 8);
    expect(read(file, { frame: 1 })).toMatchObject({ format: 'uchar2', size: [1, 1, 2], values, warnings: [] });
  });

  test('follows TiffData, and gives the spacing in one unit', () => {
    const pixels = 'SizeC="2" PhysicalSizeX="0.5" PhysicalSizeY="0.5" PhysicalSizeZ="250" PhysicalSizeZUnit="nm"';
    const file = stack(ome(pixels, '<TiffData IFD="1" FirstC="0"/><TiffData IFD="0" FirstC="1"/>'), 2);
    expect(read(file)).toMatchObject({ values: [1, 0], spacing: { x: 0.5, y: 0.5, z: 0.25, unit: 'µm' } });
  });

  test('a stack whose other planes are in other files gets a notice', () => {
    expect(read(stack(ome(sizes), 2))).toMatchObject({ size: [1, 1, 2], warnings: ['ignored-data'] });
  });
});

describe('NRRD', () => {
  test.each([
    ['list domain domain domain', '5 1 1 2', [3, 8]],
    ['domain domain domain time', '1 1 2 5', [6, 7]],
  ])('picks a frame of the kinds %s', (kinds, sizes, values) => {
    const file = nrrd({ kinds, sizes }, count(10));
    expect(read(file, { frame: 3 })).toMatchObject({ size: [1, 1, 2], values, frames: 5, warnings: [] });
    expect(read(file)).toMatchObject({ size: [1, 1, 2], warnings: ['ignored-data'] });
  });

  test('a short list is channels, unless a frame is asked for', () => {
    const file = nrrd({ kinds: 'list domain domain domain', sizes: '2 1 1 2' }, count(4));
    expect(read(file)).toMatchObject({ format: 'uchar2', values: count(4) });
    expect(read(file, { frame: 1 })).toMatchObject({ format: 'uchar1', values: [1, 3] });
  });

  test('a series of vectors keeps its channels', () => {
    const file = nrrd({ kinds: 'domain domain domain vector time', sizes: '2 1 1 2 2' }, count(8));
    expect(read(file, { frame: 1 })).toMatchObject({ format: 'uchar2', values: [4, 6, 5, 7] });
  });

  test.each([
    [{ spacings: '0.5 5 2', units: '"mm" "mm" "mm"' }],
    [{ 'space directions': '(-0.5,0,0) (0, 3, 4) (0,0,2)', 'space units': '"mm" "mm" "mm"' }],
  ])('gives the spacing of %j', (fields) => {
    expect(read(nrrd({ sizes: '1 1 1', ...fields }, [0])).spacing).toEqual({ x: 0.5, y: 5, z: 2, unit: 'mm' });
  });
});

describe.each([
  ['.nii', (file) => file],
  ['.nii.gz', gzipSync],
])('NIfTI as %s', (_, pack) => {
  test('reads a CT volume with its spacing and scale', () => {
    const data = join(Int16Array.of(-5, 300)).swap16();
    const ct = { dims: [1, 1, 2], datatype: 4, spacing: [0.7, 0.7, 2.5], slope: 1, intercept: -1024, bigEndian: true };
    expect(read(pack(nifti({ ...ct, data })))).toMatchObject({
      format: 'short1',
      size: [1, 1, 2],
      values: [-5, 300],
      spacing: { x: 0.7, y: 0.7, z: 2.5, unit: 'mm' },
      rescale: { slope: 1, intercept: -1024 },
      warnings: ['sample-range'],
    });
  });

  test('picks a frame, and makes channels of a vector', () => {
    const file = pack(nifti({ dims: [2, 1, 1, 3, 2], data: count(12) }));
    expect(read(file, { frame: 1 })).toMatchObject({ format: 'uchar2', values: [2, 8, 3, 9], frames: 3, warnings: [] });
  });

  test('reads RGB', () => {
    expect(read(pack(nifti({ dims: [1, 1], datatype: 128, data: [1, 2, 3] }))).values).toEqual([1, 2, 3, 255]);
  });

  test.each([
    [{ dims: [2, 2, 2], data: count(7) }, 'truncated', /voxel data/],
    [{ dims: [2000, 2000, 2000], data: [] }, 'too-large', /2000×2000×2000/],
    [{ dims: [2, -2], data: [] }, 'corrupt', /dim field/],
    [{ dims: [1], datatype: 32, data: count(8) }, 'no-cuda-format', /complex/],
  ])('refuses %j', (fields, ...refusal) => expectRefusal(pack(nifti(fields)), ...refusal));
});

test("reads nibabel's NIfTI-2, and verifies gzip's checksum", () => {
  const file = fixture('version-2.nii.gz');
  expect(read(file)).toMatchObject({ size: [4, 3, 2], values: count(24), spacing: { x: 0.7, y: 0.7, z: 2.5 } });
  file[file.length - 6] ^= 1;
  expectRefusal(file, 'corrupt', /data check/);
});

test('a format without frames has only frame 0', () => {
  expect(read(join('P5 1 1 255\na'), { frame: 0 }).values).toEqual([97]);
  expectRefusal(join('P5 1 1 255\na'), 'bad-option', /has 1 frame/, { frame: 1 });
});
