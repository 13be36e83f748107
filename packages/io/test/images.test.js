import { describe, expect, test } from 'vitest';
import { hdr } from './builders.js';
import { count, expectRefusal, fixture, join, read } from './helpers.js';

describe('Netpbm', () => {
  test.each([
    ['comments anywhere', 'P5#a\n2 # b\r1\n255# c\n\n\x09', 'uchar1', [10, 9]],
    ['CRLF line ends', 'P5\r\n2 1\r\n255\r\n\x01\x02', 'uchar1', [1, 2]],
    ['a first sample that looks like half a CRLF', 'P5 2 1 255\r\n\x02', 'uchar1', [10, 2]],
    ['big-endian 16 bits', 'P6 1 1 65535\n\x01\x02\x03\x04\x05\x06', 'ushort4', [0x102, 0x304, 0x506, 65535]],
    ['text', 'P3 1 1 255 1\n\n 2 # x\n 3', 'uchar4', [1, 2, 3, 255]],
    ['4 bits, expanded', 'P2 2 1 15 1 15', 'uchar1', [17, 255]],
    ['a text bitmap', 'P1 3 1 10 1', 'uchar1', [0, 255, 0]],
    ['a packed bitmap', 'P4 2 2\n\x80\x40', 'uchar1', [0, 255, 255, 0]],
    ['PAM', 'P7\nWIDTH 1\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\x01\x02', 'uchar2', [1, 2]],
  ])('reads %s', (_, file, format, values) => {
    expect(read(join(file))).toMatchObject({ format, values, warnings: [] });
  });

  test.each(['P2 1 1 255 7 8', 'P5 1 1 255 \x07\x08'])('notices data after the image in %j', (file) => {
    expect(read(join(file))).toMatchObject({ values: [7], warnings: ['ignored-data'] });
  });

  test('keeps values under an odd maxval, with a notice', () => {
    expect(read(join('P2 1 1 1023 1000'))).toMatchObject({
      format: 'ushort1',
      values: [1000],
      warnings: ['sample-range'],
    });
  });

  test.each([
    ['P5 4 4 255\nabc', 'truncated', /16 bytes, but only 3/],
    ['P2 9000 9000 255 1 2', 'truncated', /too short/],
    ['P5 99999999 99999999 255\n', 'too-large', /limit/],
    ['P5 0 4 255\n', 'corrupt', /0×4/],
    ['P5 -1 4 255\n', 'corrupt', /width is "-1"/],
    ['P5 1 1 70000\nab', 'corrupt', /maxval is 70000/],
    ['P5 1 1 9\na', 'corrupt', /sample is 97/],
    ['Pf 1 1 0\nabcd', 'corrupt', /scale/],
  ])('refuses %j', (file, ...refusal) => expectRefusal(join(file), ...refusal));

  test('PFM rows turn top first, in either byte order', () => {
    const floats = Float32Array.of(1, 2, 3, 4, 5, 6);
    expect(read(join('Pf\n2 3\n-1.0\n', floats)).values).toEqual([5, 6, 3, 4, 1, 2]);
    expect(read(join('PF\n1 2\n2.5\n', join(floats).swap32())).values).toEqual([4, 5, 6, 1, 1, 2, 3, 1]);
  });
});

describe('Radiance HDR', () => {
  test('reads flat pixels and their repeats', () => {
    const file = hdr('-Y 1 +X 4', [128, 64, 32, 129, 1, 1, 1, 2, 9, 9, 9, 0]);
    const pixel = [1, 0.5, 0.25, 1];
    expect(read(file)).toMatchObject({ format: 'float4', values: [...pixel, ...pixel, ...pixel, 0, 0, 0, 1] });
  });

  test('reads runs and literals by component', () => {
    const file = hdr('-Y 1 +X 8', [2, 2, 0, 8, 8, ...count(8), 136, 3, 132, 4, 132, 5, 136, 136]);
    expect(read(file).values).toEqual(count(8).flatMap((x) => [x, 3, x < 4 ? 4 : 5, 1]));
  });

  test('keeps another scanline order, with a notice', () => {
    const file = hdr('+Y 2 +X 1', [1, 0, 0, 136, 2, 0, 0, 136]);
    expect(read(file)).toMatchObject({ values: [1, 0, 0, 1, 2, 0, 0, 1], warnings: ['orientation'] });
  });

  test.each([
    [hdr('-Y 1 +X 8', [2, 2, 0, 8, 137, 0]), 'corrupt', /run does not fit/],
    [hdr('-Y 8000 +X 8000', [9, 9, 9, 9]), 'truncated', /scanline/],
    [hdr('8 by 8', []), 'corrupt', /no resolution/],
  ])('refuses bad file %#', (...refusal) => expectRefusal(...refusal));
});

describe('JPEG', () => {
  // Each .pnm is what libjpeg-turbo's djpeg makes of its file.
  test.each([
    ...['baseline', 'progressive', 'rgb', 'grey', 'cmyk'].map((name) => `${name}.jpg`),
    ...['progressive-restart', 'grey-2x2-sampling', 'fill-before-rst', 'mjpeg-no-dht', 'no-eoi'].map(
      (name) => `${name}.jpg`,
    ),
    'jpeg.tif',
  ])('%s equals libjpeg', (name) => {
    expect(read(fixture(name))).toEqual(read(fixture(`${name}.pnm`)));
  });

  test('a progressive file that is cut between its scans is refused', () => {
    const whole = fixture('progressive.jpg');
    expectRefusal(whole.subarray(0, whole.lastIndexOf(Buffer.of(0xff, 0xda))), 'truncated', /last scan/);
  });

  test('a scan that lacks data gets a notice', () => {
    expect(read(join(fixture('baseline.jpg').subarray(0, -20), [0xff, 0xd9])).warnings).toEqual(['damaged']);
  });

  const baseline = fixture('baseline.jpg');
  const frame = baseline.indexOf(Buffer.of(0xff, 0xc0));
  const patched = (offset, ...bytes) =>
    join(baseline.subarray(0, frame + offset), bytes, baseline.subarray(frame + offset + bytes.length));

  test.each([
    ['a cut file', baseline.subarray(0, -20), 'truncated', /end-of-image/],
    ['arithmetic coding', patched(1, 0xc9), 'unsupported', /arithmetic/],
    ['12 bits', patched(4, 12), 'unsupported', /12 bits/],
    ['a size that its data cannot hold', patched(5, 0x20, 0, 0x20, 0), 'truncated', /too few/],
    ['a size that the decoder needs too much memory for', patched(5, 0x30, 0, 0x30, 0), 'too-large', /decoding/],
    ['a size over the limit', patched(5, 255, 255, 255, 255), 'too-large', /65535×65535/],
  ])('refuses %s', (_, ...refusal) => expectRefusal(...refusal));
});
